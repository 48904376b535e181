"""A program on a generated client that sends parts of replies back. Usage: python program.py URL"""

import sys

from gin_rummy_client import Client
from gin_rummy_client.api.default import deal, game, match, play_game, replay, score
from gin_rummy_client.models import (
    DealReply,
    DealRequest,
    GameComputerRequest,
    GameMoveRequest,
    GameMoveRequestAction,
    GameReply,
    GameRequest,
    MatchReply,
    MatchRequest,
    MoveRequest,
    PlayGameReply,
    PlayGameRequest,
    ReplayReply,
    ReplayRequest,
    RoundRequest,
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
    hosted = play_game.sync(client=client, body=record)
    assert isinstance(hosted, PlayGameReply)
    assert hosted.violation is None
    if hosted.finished:
        break
    record, view = hosted.record, hosted.views[0].view
    if view.legal_moves:
        move = view.legal_moves[0 if view.phase == "discard" else -1]
        record.move = GameMoveRequest(GameMoveRequestAction(move.action.value), "North", move.card, move.melds)
    else:
        record.move = GameMoveRequest(GameMoveRequestAction.DEAL)
print(f"It also played a game of {len(hosted.sheet.rounds)} rounds.")

players, won = ["North", "South"], RoundRequest(winner_name="North", final_points=30, id="first")
sheets = [
    GameRequest(players=players, final_scores=[121, 78], id="opener", date="2026-03-10"),
    GameRequest(players=players, opening_scores=[0, 20], rounds=[won], stopped=True),
    GameRequest(players=players, rounds=[won], resigned_name="North"),
]
stopped = game.sync(client=client, body=sheets[1])
assert isinstance(stopped, GameReply)
assert (stopped.games[0].margin, stopped.rounds[0].id, stopped.date) == (10, "first", None)
settled = match.sync(client=client, body=MatchRequest(sheets=sheets))
assert isinstance(settled, MatchReply)
north, pair = settled.players[0], settled.head_to_head[0]
assert (north.rank, north.games_lost, north.biggest_win, north.streak, north.longest_streak) == (1, 1, 43, -1, 2)
assert (north.rating, pair.names, pair.games_won, pair.net_points, pair.luck_chance) == (1508, players, [2, 1], -18, 1)
assert (settled.games[0].id, settled.games[0].date) == ("opener", "2026-03-10")
print(f"And it settled a match: {settled.explanation[0]}")
