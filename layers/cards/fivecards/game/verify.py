"""Check a finished game against its seed."""

from itertools import combinations

from fivecards.game.match import winners_after
from fivecards.game.replay import Mismatch, check_same, move_of, play_log, reading, table_of, take_as_given
from fivecards.game.rules import GameState
from fivecards.game.shuffle import commitment
from fivecards.game.stand_ins import stand_in_move
from fivecards.game.table import Table
from fivecards.game.views import View


def verify(given: View) -> None:
    """Replay the view's log from its seed, and raise `Mismatch` unless that gives the very same view.

    What came before and after the deal is taken as given: earlier wins and scores, and who has come and gone.
    """
    with reading(given) as view:
        table = deal_again(view)
        game, stood_in = table.dealt_game(), set(view["stand_in_turns"])
        for turn, entry in enumerate(play_log(table, view)):
            seat, rule = game.to_move, stand_in_move if turn in stood_in else GameState.forced_move
            is_forced = entry["timed_out"] or turn in stood_in
            if is_forced and (seat is None or (entry["seat"], move_of(entry)) != (seat, rule(game, seat))):
                raise Mismatch(f"The move at turn {turn} is not the one that a clock or a stand-in makes.")
        if not game.outcome:
            raise Mismatch("The log stops before the game is over.")
        _follow_the_end(table, view)
        check_same(table, view, apart_from="deadline" if table.awaited else None)


def deal_again(view: View) -> Table:
    if not view["result"]:
        raise Mismatch("The game is not finished, so its seed is still secret.")
    if not (seed := view["result"]["seed"]).isascii() or commitment(seed) != view["commitment"]:
        raise Mismatch("The seed is not the one that was committed to.")
    return table_of(view, seed).deal()


def _follow_the_end(table: Table, view: View) -> None:
    """Take over who has left and who is ready. The match's winners must suit some order of their leaving."""
    seated, shown = table.roster, view["players"]
    gone = [seat for seat in range(len(shown)) if shown[seat]["left"]]
    take_as_given(table, view, gone)
    table.roster = table.roster.changing([seat for seat in table.awaited if shown[seat]["ready"]], ready=True)
    if match := view["match"]:
        possible = [
            winners_after(table.dealt_game(), seated.changing(gone_by_then, left=True), match["limit"])
            for size in range(len(gone), -1, -1)
            for gone_by_then in combinations(gone, size)
        ]
        claimed = tuple(match["winners"] or ())
        table.match_winners = claimed if claimed in possible else possible[0]
