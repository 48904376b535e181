// A program on the generated Kotlin models, with Java's own HTTP client. Usage: java ProgramKt URL

import com.fasterxml.jackson.databind.ObjectMapper
import java.net.URI
import java.net.http.HttpClient
import java.net.http.HttpRequest
import java.net.http.HttpResponse
import org.openapitools.client.models.*

val mapper = ObjectMapper()
val http: HttpClient = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build()

inline fun <reified Reply> post(url: String, request: Any): Reply {
    val body = HttpRequest.BodyPublishers.ofString(mapper.writeValueAsString(request))
    val response = http.send(HttpRequest.newBuilder(URI(url)).POST(body).build(), HttpResponse.BodyHandlers.ofString())
    check(response.statusCode() == 200) { response.body() }
    return mapper.readValue(response.body(), Reply::class.java)
}

fun nextMove(view: GinView): GinGameMoveRequest {
    if (view.legalMoves.isEmpty()) return GinGameMoveRequest(action = GinGameMoveRequest.Action.deal)
    val legal = if (view.discardChoices.isEmpty()) view.legalMoves.last() else view.legalMoves.first()
    val action = GinGameMoveRequest.Action.valueOf(legal.action.name)
    return GinGameMoveRequest(name = "North", action = action, card = legal.card, melds = legal.melds)
}

fun settleAMatch(url: String) {
    val players = listOf("North", "South")
    val rounds = listOf(GinRoundRequest(winnerName = "North", finalPoints = 30, id = "first"))
    val sheets = listOf(
        GinGameRequest(players = players, finalScores = listOf(121, 78), id = "opener", date = "2026-03-10"),
        GinGameRequest(players = players, openingScores = listOf(0, 20), rounds = rounds, stopped = true),
        GinGameRequest(players = players, rounds = rounds, resignedName = "North"),
    )
    val settled = post<GinMatchReply>("$url/v1/match", GinMatchRequest(sheets = sheets))
    val north = settled.players.first()
    val pair = settled.headToHead.single()
    check(listOf(north.rank, north.gamesLost, north.biggestWin, north.streak, north.rating) == listOf(1, 1, 43, -1, 1508))
    check(pair.gamesWon == listOf(2, 1) && pair.netPoints == -18 && pair.luckChance.toDouble() == 1.0)
    check(settled.games.first().id == "opener" && settled.games.first().date == "2026-03-10")
}

fun main(arguments: Array<String>) {
    val counts = GinScoreRequest(GinKnockerRequest(deadwood = 5), GinDefenderRequest(deadwood = 20))
    check(post<GinScoreReply>("${arguments[0]}/v1/score", counts).points == 15)
    settleAMatch(arguments[0])

    val route = "${arguments[0]}/v1/play/game"
    val newGame = GinPlayGameRequest(listOf("North", "South"), computer = GinGameComputerRequest("South"), seed = 1)
    var reply = post<GinPlayGameReply>(route, newGame)
    while (!reply.finished) {
        reply = post(route, reply.record.copy(move = nextMove(reply.views[0].view)))
        check(reply.violation == null) { "${reply.violation}" }
    }
    println("The Kotlin models played ${reply.sheet.rounds.size} rounds.")
}
