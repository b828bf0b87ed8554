"""API Gateway, Lambda and DynamoDB as one local process, behind `fivecards serve`."""
