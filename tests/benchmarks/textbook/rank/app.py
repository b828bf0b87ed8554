"""`/rank` as a Powertools tutorial would write it."""

from aws_lambda_powertools import Logger
from aws_lambda_powertools.event_handler import APIGatewayHttpResolver
from pydantic import BaseModel
from treys import Card, Evaluator

logger = Logger()
app = APIGatewayHttpResolver(enable_validation=True)
evaluator = Evaluator()


class Ranked(BaseModel):
    result: str
    strength: int


@app.get("/rank")
def rank(hand: str) -> Ranked:
    score = evaluator.evaluate([Card.new(card.capitalize()) for card in hand.split()], [])
    return Ranked(result=evaluator.class_to_string(evaluator.get_rank_class(score)), strength=7463 - score)


@logger.inject_lambda_context
def lambda_handler(event, context):
    return app.resolve(event, context)
