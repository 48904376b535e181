// A program on the generated Dart client. Usage: dart --enable-asserts program.dart URL

import 'package:openapi/api.dart';

final knocker = '7H 8H 9H 10H KC KD KS AS 2C 5C'.split(' ');
final defender = '5H 6H JH QC QD QS 3D 4D 9S 10S'.split(' ');

Future<void> main(List<String> arguments) async {
  final api = DefaultApi(ApiClient(basePath: arguments.first));
  await analyzeAndScore(api);
  await totalASheet(api);
  await settleAMatch(api);
  await playAGame(api, GinRulesRequestPresetEnum.oklahoma, seed: 1);
  await playAGame(api, GinRulesRequestPresetEnum.standard, seed: null);
}

void expect(Object? found, Object? wanted) {
  if (found != wanted) throw StateError('Expected $wanted, but found $found.');
}

Future<void> analyzeAndScore(DefaultApi api) async {
  expect((await api.analyze(GinAnalyzeRequest(hand: knocker)))!.deadwood, 8);

  final byCards = GinScoreRequest(knocker: GinKnockerRequest(hand: knocker), defender: GinDefenderRequest(hand: defender));
  final score = (await api.score(byCards))!;
  expect(score.points, 18);
  expect((await api.score(GinScoreRequest(knocker: score.knocker, defender: score.defender)))!.points, 18);

  byCards.defender.layoffs = [];
  expect((await api.score(byCards))!.points, 39);

  final byCount = GinScoreRequest(knocker: GinKnockerRequest(deadwood: 5), defender: GinDefenderRequest(deadwood: 20));
  expect((await api.score(byCount))!.points, 15);
}

Future<void> totalASheet(DefaultApi api) async {
  final rounds = [
    GinRoundRequest(winnerName: 'Zoë', finalPoints: 90),
    GinRoundRequest(
      knockerName: 'Zoë',
      knocker: GinKnockerRequest(hand: knocker),
      defender: GinDefenderRequest(hand: defender),
    ),
  ];
  final sheet = (await api.game(GinGameRequest(players: ['Zoë', 'South'], rounds: rounds)))!;
  expect(sheet.games.single.winnerName, 'Zoë');
  expect(sheet.games.single.margin, 108);
}

Future<void> settleAMatch(DefaultApi api) async {
  final players = ['North', 'South'];
  final rounds = [GinRoundRequest(winnerName: 'North', finalPoints: 30, id: 'first')];
  final sheets = [
    GinGameRequest(players: players, finalScores: [121, 78], id: 'opener', date: '2026-03-10'),
    GinGameRequest(players: players, openingScores: [0, 20], rounds: rounds, stopped: true),
    GinGameRequest(players: players, rounds: rounds, resignedName: 'North'),
  ];
  expect((await api.game(sheets[1]))!.rounds.single.id, 'first');
  final settled = (await api.match(GinMatchRequest(sheets: sheets)))!;
  final north = settled.players.first, pair = settled.headToHead.single;
  expect((north.rank, north.gamesLost, north.biggestWin, north.streak, north.longestStreak), (1, 1, 43, -1, 2));
  expect((north.rating, pair.gamesWon.first, pair.netPoints, pair.luckChance), (1508, 2, -18, 1));
  expect((settled.games.first.id, settled.games.first.date), ('opener', '2026-03-10'));
}

/// North takes a hint on each draw, and otherwise sends back the first legal move, which knocks if it can.
Future<void> playAGame(DefaultApi api, GinRulesRequestPresetEnum preset, {required int? seed}) async {
  final newGame = GinPlayGameRequest(
    players: ['North', 'South'],
    computer: GinGameComputerRequest(name: 'South', level: GinGameComputerRequestLevelEnum.beginner),
    rules: GinRulesRequest(preset: preset),
    seed: seed,
  );
  var reply = (await api.playGame(newGame))!;
  var knocks = 0;
  while (!reply.finished) {
    final view = reply.views.first.view;
    var move = GinGameMoveRequest(action: GinGameMoveRequestActionEnum.deal);
    if (view.position case final position?) {
      final chosen = view.phase == GinViewPhaseEnum.discard
          ? view.legalMoves.first
          : (await api.advice(position..rules = reply.rules))!.move;
      final action = GinGameMoveRequestActionEnum.fromJson(chosen.action.toJson())!;
      move = GinGameMoveRequest(name: 'North', action: action, card: chosen.card, melds: chosen.melds);
      if (action == GinGameMoveRequestActionEnum.knock) knocks++;
    }
    reply = (await api.playGame(reply.record..move = move))!;
    expect(reply.violation, null);
  }
  if (seed != null) expect(knocks > 0, true);
  expect(reply.sheet.warnings.length, 0);
  final review = (await api.review(GinReviewRequest(game: reply.record, round: 0)))!;
  expect(review.decisions.length, reply.record.rounds!.first.moves!.length);
  print('The Dart client played $preset for ${reply.sheet.rounds.length} rounds, and knocked $knocks times.');
}
