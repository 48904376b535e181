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

fun main(arguments: Array<String>) {
    val counts = GinScoreRequest(GinKnockerRequest(deadwood = 5), GinDefenderRequest(deadwood = 20))
    check(post<GinScoreReply>("${arguments[0]}/v1/score", counts).points == 15)

    val route = "${arguments[0]}/v1/play/game"
    val newGame = GinPlayGameRequest(listOf("North", "South"), computer = GinGameComputerRequest("South"), seed = 1)
    var reply = post<GinPlayGameReply>(route, newGame)
    while (!reply.finished) {
        reply = post(route, reply.record.copy(move = nextMove(reply.views[0].view)))
        check(reply.violation == null) { "${reply.violation}" }
    }
    println("The Kotlin models played ${reply.sheet.rounds.size} rounds.")
}
