"""A program on a generated client that sends parts of replies back. Usage: python program.py URL"""

import sys

from gin_rummy_client import Client
from gin_rummy_client.api.default import deal, play_game, replay, score
from gin_rummy_client.models import (
    DealReply,
    DealRequest,
    GameComputerRequest,
    GameMoveRequest,
    GameMoveRequestAction,
    MoveRequest,
    PlayGameReply,
    PlayGameRequest,
    ReplayReply,
    ReplayRequest,
    ScoreReply,
    ScoreRequest,
)

client = Client(base_url=sys.argv[1], raise_on_unexpected_status=True)
dealt = deal.sync(client=client, body=DealRequest(seed=1))
assert isinstance(dealt, DealReply)

moves: list[MoveRequest] = []
while True:
    request = ReplayRequest(
        dealer_hand=dealt.dealer_hand,
        non_dealer_hand=dealt.non_dealer_hand,
        first_upcard=dealt.first_upcard,
        stock=dealt.stock,
        rules=dealt.rules,
        moves=moves,
    )
    state = replay.sync(client=client, body=request)
    assert isinstance(state, ReplayReply)
    assert state.violation is None
    if state.turn is None:
        break
    move = state.legal_moves[0 if state.phase == "discard" else -1]
    move.player = state.turn
    moves.append(move)

assert state.score is not None
again = score.sync(
    client=client, body=ScoreRequest(knocker=state.score.knocker, defender=state.score.defender, rules=state.rules)
)
assert isinstance(again, ScoreReply)
assert (again.points, again.winner, again.assumed) == (state.score.points, state.score.winner, [])
print(f"The generated client played {len(moves)} moves, and scored them again: {again.points} points.")

record = PlayGameRequest(players=["North", "South"], computer=GameComputerRequest(name="South"), seed=1)
while True:
    game = play_game.sync(client=client, body=record)
    assert isinstance(game, PlayGameReply)
    assert game.violation is None
    if game.finished:
        break
    record, view = game.record, game.views[0].view
    if view.legal_moves:
        move = view.legal_moves[0 if view.phase == "discard" else -1]
        record.move = GameMoveRequest(GameMoveRequestAction(move.action.value), "North", move.card, move.melds)
    else:
        record.move = GameMoveRequest(GameMoveRequestAction.DEAL)
print(f"It also played a game of {len(game.sheet.rounds)} rounds.")
