# Generated from the schemas by `make spec`.
openapi: 3.1.0
info: {description: 'Exact Gin Rummy analysis and scoring, with advice, play and review. Rulings are exact; the
    figures of advice and review are estimates. The service keeps nothing: one release always gives the same request
    the same reply, apart from unseeded deals. Indexes count from 0. Ten and eleven cards stand for `hand_size`
    and one more.


    **Cards.** Replies write rank then suit: `AS`, `10H`, `QD`. Lists run clubs, diamonds, hearts, spades, each
    from ace to king. A request may also write `th`, `H10`, `A♠`, `🂡`, `ace of spades` or `{"rank": 12, "suit":
    "h"}`, and may send one string in place of a list: `"7h 8h 9h"`.


    **Short forms.** This document gives each field one type, for generated clients. A request may also send a preset''s
    name as `rules`, bare cards as a side, a meld or a batch''s hand, a bare count as a side, bare points as a claim,
    a bare card as a layoff, `misdeal` for `dead`, and a whole number as `7.0` or `"7"`. `null` means that a field
    was left out.


    **Text.** With `Accept: text/plain`, a reply or a refusal is what the route''s command prints.


    **Sending replies back.** Rules, sides, melds, layoffs, moves, positions and a game''s record have one schema
    for requests and replies, so their fields are optional here. A reply still has all of its fields, with `null`
    where one does not apply.


    **Errors** are `application/problem+json`, with a stable `code` and a JSON Pointer for each fault. An unknown
    path is 404 `not_found`, and a wrong method 405 `method_not_allowed`.


    **Later releases** may add fields, codes and presets, reword sentences, and advise better. A preset''s values
    never change.', title: Gin Rummy, version: 1.3.0}
paths:
  /v1/analyze:
    post:
      operationId: analyze
      summary: What is this hand worth, may I knock, and what do I discard?
      description: Finds the melds that leave the least deadwood. With eleven cards, it ranks every discard.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/AnalyzeRequest'}
            examples:
              Ten cards:
                value:
                  hand: [7H, 8H, 9H, 10H, KC, KD, KS, AS, 2C, 5C]
              Before the discard:
                value:
                  hand: [7H, 8H, 9H, 10H, KC, KD, KS, AS, 2C, 5C, 6H]
                  taken: 6H
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AnalyzeReply'}
              examples:
                Ten cards:
                  value:
                    hand: [2C, 5C, KC, KD, 7H, 8H, 9H, 10H, AS, KS]
                    melds:
                    - kind: set
                      cards: [KC, KD, KS]
                    - kind: run
                      cards: [7H, 8H, 9H, 10H]
                    unmatched: [2C, 5C, AS]
                    deadwood: 8
                    knock_limit: 10
                    can_knock: true
                    gin: false
                    big_gin: false
                    discard: null
                    discards: []
                    layoff_openings: [6H, JH, KH]
                    alternatives: []
                    explanation: [Meld K♣ K♦ K♠ and 7♥ 8♥ 9♥ 10♥., 'The unmatched 2♣ 5♣ A♠ count 2 + 5 + 1 = 8,
                        within the limit of 10, so you may knock.', 'After a knock, the opponent could lay off 6♥,
                        J♥ or K♥ on these melds.']
                    rules: {hand_size: 10, knock_limit: 10, upcard_sets_limit: false, ace_upcard_limit: 0, spades_double: false,
                      ace_runs: low, ace_value: 1, gin_bonus: 25, big_gin_bonus: 0, undercut_bonus: 25, tie_undercuts: false,
                      layoff_on_gin: false, target: 101, game_bonus: 0, box_bonus: 0, boxes_count_toward_target: false,
                      gin_extra_boxes: 0, undercut_extra_boxes: 0, shutout_bonus: 0, shutout_doubles: nothing, three_games: false,
                      dealer_rotation: alternate, upcard_offer: false, last_discard_knock: false, knock_bonus: 0,
                      eleven_card_deal: false, may_discard_taken: false}
                Before the discard:
                  value:
                    hand: [2C, 5C, KC, KD, 6H, 7H, 8H, 9H, 10H, AS, KS]
                    melds:
                    - kind: set
                      cards: [KC, KD, KS]
                    - kind: run
                      cards: [6H, 7H, 8H, 9H, 10H]
                    unmatched: [2C, AS]
                    deadwood: 3
                    knock_limit: 10
                    can_knock: true
                    gin: false
                    big_gin: false
                    discard: 5C
                    discards:
                    - {card: 5C, deadwood: 3, can_knock: true, gin: false}
                    - {card: 2C, deadwood: 6, can_knock: true, gin: false}
                    - {card: AS, deadwood: 7, can_knock: true, gin: false}
                    - {card: 10H, deadwood: 8, can_knock: true, gin: false}
                    - {card: 7H, deadwood: 14, can_knock: false, gin: false}
                    - {card: 9H, deadwood: 18, can_knock: false, gin: false}
                    - {card: KS, deadwood: 28, can_knock: false, gin: false}
                    - {card: KD, deadwood: 28, can_knock: false, gin: false}
                    - {card: KC, deadwood: 28, can_knock: false, gin: false}
                    - {card: 8H, deadwood: 40, can_knock: false, gin: false}
                    layoff_openings: [5H, JH, KH]
                    alternatives: []
                    explanation: ['6♥ was just taken from the discard pile, so it may not be discarded.', 'Discard
                        5♣: no other discard leaves less deadwood.', Meld K♣ K♦ K♠ and 6♥ 7♥ 8♥ 9♥ 10♥., 'The unmatched
                        2♣ A♠ count 2 + 1 = 3, within the limit of 10, so you may knock.', 'After a knock, the opponent
                        could lay off 5♥, J♥ or K♥ on these melds.']
                    rules: {hand_size: 10, knock_limit: 10, upcard_sets_limit: false, ace_upcard_limit: 0, spades_double: false,
                      ace_runs: low, ace_value: 1, gin_bonus: 25, big_gin_bonus: 0, undercut_bonus: 25, tie_undercuts: false,
                      layoff_on_gin: false, target: 101, game_bonus: 0, box_bonus: 0, boxes_count_toward_target: false,
                      gin_extra_boxes: 0, undercut_extra_boxes: 0, shutout_bonus: 0, shutout_doubles: nothing, three_games: false,
                      dealer_rotation: alternate, upcard_offer: false, last_discard_knock: false, knock_bonus: 0,
                      eleven_card_deal: false, may_discard_taken: false}
        '400': {$ref: '#/components/responses/Unreadable'}
        '408': {$ref: '#/components/responses/BodyTimeout'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedEncoding'}
        '422': {$ref: '#/components/responses/Invalid'}
        '500': {$ref: '#/components/responses/Failed'}
        '503': {$ref: '#/components/responses/Busy'}
    get:
      operationId: analyze_by_query
      summary: What is this hand worth, may I knock, and what do I discard?
      description: As the POST, and it may be cached. Cards are one string, `rules` is a preset's name, and `rule.NAME`
        changes one rule.
      parameters:
      - name: hand
        in: query
        required: true
        schema: {type: string}
      - name: first_upcard
        in: query
        required: false
        schema: {type: string}
      - name: taken
        in: query
        required: false
        schema: {type: string}
      - name: rules
        in: query
        required: false
        schema: {type: string}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AnalyzeReply'}
        '422': {$ref: '#/components/responses/Invalid'}
  /v1/analyze/batch:
    post:
      operationId: batch
      summary: Analyze up to 1,000 hands.
      description: Each hand gets an analysis or its errors. A bad hand does not fail the others.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BatchRequest'}
            examples:
              A good hand and a short one:
                value:
                  hands:
                  - hand: [7H, 8H, 9H, 10H, KC, KD, KS, AS, 2C, 5C]
                  - hand: [5H, 6H, JH, QC, QD, QS, 3D, 4D, 9S]
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BatchReply'}
              examples:
                A good hand and a short one:
                  value:
                    results:
                    - analysis:
                        hand: [2C, 5C, KC, KD, 7H, 8H, 9H, 10H, AS, KS]
                        melds:
                        - kind: set
                          cards: [KC, KD, KS]
                        - kind: run
                          cards: [7H, 8H, 9H, 10H]
                        unmatched: [2C, 5C, AS]
                        deadwood: 8
                        knock_limit: 10
                        can_knock: true
                        gin: false
                        big_gin: false
                        discard: null
                        discards: []
                        layoff_openings: [6H, JH, KH]
                        alternatives: []
                        explanation: [Meld K♣ K♦ K♠ and 7♥ 8♥ 9♥ 10♥., 'The unmatched 2♣ 5♣ A♠ count 2 + 5 + 1 =
                            8, within the limit of 10, so you may knock.', 'After a knock, the opponent could lay
                            off 6♥, J♥ or K♥ on these melds.']
                      errors: null
                    - analysis: null
                      errors:
                      - code: wrong_hand_size
                        pointer: /hands/1/hand
                        detail: 'Expected 10 or 11 cards, but read 9: 5H 6H JH QC QD QS 3D 4D 9S. If your table
                          deals fewer than ten, set the rule hand_size.'
                        params:
                          count: 9
                          expected: [10, 11]
                          cards: [5H, 6H, JH, QC, QD, QS, 3D, 4D, 9S]
                    rules: {hand_size: 10, knock_limit: 10, upcard_sets_limit: false, ace_upcard_limit: 0, spades_double: false,
                      ace_runs: low, ace_value: 1, gin_bonus: 25, big_gin_bonus: 0, undercut_bonus: 25, tie_undercuts: false,
                      layoff_on_gin: false, target: 101, game_bonus: 0, box_bonus: 0, boxes_count_toward_target: false,
                      gin_extra_boxes: 0, undercut_extra_boxes: 0, shutout_bonus: 0, shutout_doubles: nothing, three_games: false,
                      dealer_rotation: alternate, upcard_offer: false, last_discard_knock: false, knock_bonus: 0,
                      eleven_card_deal: false, may_discard_taken: false}
        '400': {$ref: '#/components/responses/Unreadable'}
        '408': {$ref: '#/components/responses/BodyTimeout'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedEncoding'}
        '422': {$ref: '#/components/responses/Invalid'}
        '500': {$ref: '#/components/responses/Failed'}
        '503': {$ref: '#/components/responses/Busy'}
  /v1/layoffs:
    post:
      operationId: layoffs
      summary: What can I lay off on these melds?
      description: Solves the defender's own melds and the layoffs together, since breaking a meld can leave less
        deadwood.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/LayoffsRequest'}
            examples:
              One layoff opens the next:
                value:
                  melds:
                  - cards: [7H, 8H, 9H, 10H]
                  - cards: [KC, KD, KS]
                  hand: [5H, 6H, JH, QC, QD, QS, 3D, 4D, 9S, 10S]
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/LayoffsReply'}
              examples:
                One layoff opens the next:
                  value:
                    melds:
                    - kind: run
                      cards: [7H, 8H, 9H, 10H]
                    - kind: set
                      cards: [KC, KD, KS]
                    options:
                    - card: 5H
                      meld: 0
                      after: [6H]
                    - card: 6H
                      meld: 0
                      after: []
                    - card: JH
                      meld: 0
                      after: []
                    best:
                      hand: [QC, 3D, 4D, QD, 5H, 6H, JH, 9S, 10S, QS]
                      melds:
                      - kind: set
                        cards: [QC, QD, QS]
                      layoffs:
                      - {card: 6H, meld: 0}
                      - {card: 5H, meld: 0}
                      - {card: JH, meld: 0}
                      unmatched: [3D, 4D, 9S, 10S]
                      deadwood: 26
                    deadwood_without_layoffs: 47
                    explanation: [The defender melds Q♣ Q♦ Q♠., 'The defender lays off 6♥ and then 5♥, and J♥, all
                        on 7♥ 8♥ 9♥ 10♥.', The defender's unmatched 3♦ 4♦ 9♠ 10♠ count 3 + 4 + 9 + 10 = 26., 'Without
                        layoffs the deadwood would be 47, so they save 21.']
                    rules: {hand_size: 10, knock_limit: 10, upcard_sets_limit: false, ace_upcard_limit: 0, spades_double: false,
                      ace_runs: low, ace_value: 1, gin_bonus: 25, big_gin_bonus: 0, undercut_bonus: 25, tie_undercuts: false,
                      layoff_on_gin: false, target: 101, game_bonus: 0, box_bonus: 0, boxes_count_toward_target: false,
                      gin_extra_boxes: 0, undercut_extra_boxes: 0, shutout_bonus: 0, shutout_doubles: nothing, three_games: false,
                      dealer_rotation: alternate, upcard_offer: false, last_discard_knock: false, knock_bonus: 0,
                      eleven_card_deal: false, may_discard_taken: false}
        '400': {$ref: '#/components/responses/Unreadable'}
        '408': {$ref: '#/components/responses/BodyTimeout'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedEncoding'}
        '422': {$ref: '#/components/responses/Invalid'}
        '500': {$ref: '#/components/responses/Failed'}
        '503': {$ref: '#/components/responses/Busy'}
  /v1/draws:
    post:
      operationId: draws
      summary: Which draws help, and is the face-up card worth taking?
      description: Looks one draw ahead, exactly, with every unseen card equally likely. It knows nothing about
        the opponent.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DrawsRequest'}
            examples:
              A face-up card that helps:
                value:
                  hand: [7H, 8H, 9H, 10H, KC, KD, KS, AS, 2C, 5C]
                  top_discard: 6H
                  seen: [JH, 3C]
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DrawsReply'}
              examples:
                A face-up card that helps:
                  value:
                    deadwood: 8
                    take: {deadwood: 3, discard: 5C, can_knock: true, gin: false}
                    stock:
                      unseen: 39
                      expected_deadwood: 7.076923076923077
                      knock_cards: [AC, 4C, 6C, 7C, 8C, 9C, 10C, JC, QC, AD, 2D, 3D, 4D, 5D, 6D, 7D, 8D, 9D, 10D,
                        JD, QD, AH, 2H, 3H, 4H, 5H, QH, KH, 2S, 3S, 4S, 5S, 6S, 7S, 8S, 9S, 10S, JS, QS]
                      gin_cards: []
                      knock_chance: 1.0
                      gin_chance: 0.0
                      improving:
                      - {card: AC, deadwood: 4, discard: 5C}
                      - {card: 4C, deadwood: 7, discard: 5C}
                      - {card: AD, deadwood: 4, discard: 5C}
                      - {card: 2D, deadwood: 5, discard: 5C}
                      - {card: 3D, deadwood: 6, discard: 5C}
                      - {card: 4D, deadwood: 7, discard: 5C}
                      - {card: AH, deadwood: 4, discard: 5C}
                      - {card: 2H, deadwood: 5, discard: 5C}
                      - {card: 3H, deadwood: 6, discard: 5C}
                      - {card: 4H, deadwood: 7, discard: 5C}
                      - {card: KH, deadwood: 3, discard: 5C}
                      - {card: 2S, deadwood: 5, discard: 5C}
                      - {card: 3S, deadwood: 6, discard: 5C}
                      - {card: 4S, deadwood: 7, discard: 5C}
                    lower_deadwood: take
                    explanation: [The hand's deadwood is 8., 'Taking 6♥ and discarding 5♣ leaves 3, which may knock.',
                      'Of 39 unseen cards, 14 would lower the deadwood, and a draw from the stock leaves 7.08 on
                        average.', 39 of the 39 would let you knock (100%)., Taking 6♥ leaves less deadwood on average.,
                      'This looks one draw ahead and no further, with every unseen card equally likely; it knows
                        nothing about the opponent.']
                    rules: {hand_size: 10, knock_limit: 10, upcard_sets_limit: false, ace_upcard_limit: 0, spades_double: false,
                      ace_runs: low, ace_value: 1, gin_bonus: 25, big_gin_bonus: 0, undercut_bonus: 25, tie_undercuts: false,
                      layoff_on_gin: false, target: 101, game_bonus: 0, box_bonus: 0, boxes_count_toward_target: false,
                      gin_extra_boxes: 0, undercut_extra_boxes: 0, shutout_bonus: 0, shutout_doubles: nothing, three_games: false,
                      dealer_rotation: alternate, upcard_offer: false, last_discard_knock: false, knock_bonus: 0,
                      eleven_card_deal: false, may_discard_taken: false}
        '400': {$ref: '#/components/responses/Unreadable'}
        '408': {$ref: '#/components/responses/BodyTimeout'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedEncoding'}
        '422': {$ref: '#/components/responses/Invalid'}
        '500': {$ref: '#/components/responses/Failed'}
        '503': {$ref: '#/components/responses/Busy'}
  /v1/cards:
    post:
      operationId: cards
      summary: Which cards does this text name?
      description: For entry forms. A card that cannot be read is listed in `errors`, and does not fail the others.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CardsRequest'}
            examples:
              Three spellings and a slip:
                value:
                  cards: [7h, ten of hearts, K♠, 1c]
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CardsReply'}
              examples:
                Three spellings and a slip:
                  value:
                    cards: [7H, 10H, KS]
                    errors:
                    - code: invalid_card
                      pointer: /cards/3
                      detail: '"1c" could be AC or 10C: write one of those.'
                      params: {given: 1c}
                    rules: {hand_size: 10, knock_limit: 10, upcard_sets_limit: false, ace_upcard_limit: 0, spades_double: false,
                      ace_runs: low, ace_value: 1, gin_bonus: 25, big_gin_bonus: 0, undercut_bonus: 25, tie_undercuts: false,
                      layoff_on_gin: false, target: 101, game_bonus: 0, box_bonus: 0, boxes_count_toward_target: false,
                      gin_extra_boxes: 0, undercut_extra_boxes: 0, shutout_bonus: 0, shutout_doubles: nothing, three_games: false,
                      dealer_rotation: alternate, upcard_offer: false, last_discard_knock: false, knock_bonus: 0,
                      eleven_card_deal: false, may_discard_taken: false}
        '400': {$ref: '#/components/responses/Unreadable'}
        '408': {$ref: '#/components/responses/BodyTimeout'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedEncoding'}
        '422': {$ref: '#/components/responses/Invalid'}
        '500': {$ref: '#/components/responses/Failed'}
        '503': {$ref: '#/components/responses/Busy'}
  /v1/score:
    post:
      operationId: score
      summary: Who scores what for this round?
      description: Each side is cards or a count. What is declared is scored as declared, even when it is not the
        best play; what is left out is assumed, and listed in `assumed`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ScoreRequest'}
            examples:
              By cards:
                value:
                  knocker:
                    hand: [7H, 8H, 9H, 10H, KC, KD, KS, AS, 2C, 5C]
                  defender:
                    hand: [5H, 6H, JH, QC, QD, QS, 3D, 4D, 9S, 10S]
              By count:
                value:
                  knocker: {deadwood: 9}
                  defender: {deadwood: 5}
                  rules: {preset: classic}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ScoreReply'}
              examples:
                By cards:
                  value:
                    outcome: knock
                    winner: knocker
                    points: 18
                    knocker:
                      hand: [2C, 5C, KC, KD, 7H, 8H, 9H, 10H, AS, KS]
                      melds:
                      - kind: set
                        cards: [KC, KD, KS]
                      - kind: run
                        cards: [7H, 8H, 9H, 10H]
                      unmatched: [2C, 5C, AS]
                      deadwood: 8
                      discard: null
                      big_gin: false
                    defender:
                      hand: [QC, 3D, 4D, QD, 5H, 6H, JH, 9S, 10S, QS]
                      melds:
                      - kind: set
                        cards: [QC, QD, QS]
                      layoffs:
                      - {card: 6H, meld: 1}
                      - {card: 5H, meld: 1}
                      - {card: JH, meld: 1}
                      unmatched: [3D, 4D, 9S, 10S]
                      deadwood: 26
                    breakdown: {difference: 18, bonus: 0, multiplier: 1}
                    knock_limit: 10
                    assumed: [knocker.melds, defender.melds, defender.layoffs]
                    explanation: [The knocker lays down K♣ K♦ K♠ and 7♥ 8♥ 9♥ 10♥., 'The knocker''s unmatched 2♣
                        5♣ A♠ count 2 + 5 + 1 = 8, within the limit of 10.', The defender melds Q♣ Q♦ Q♠., 'The
                        defender lays off 6♥ and then 5♥, and J♥, all on 7♥ 8♥ 9♥ 10♥.', The defender's unmatched
                        3♦ 4♦ 9♠ 10♠ count 3 + 4 + 9 + 10 = 26., 26 − 8 = 18 points to the knocker.]
                    best_defense: null
                    other_laydowns: []
                    rules: {hand_size: 10, knock_limit: 10, upcard_sets_limit: false, ace_upcard_limit: 0, spades_double: false,
                      ace_runs: low, ace_value: 1, gin_bonus: 25, big_gin_bonus: 0, undercut_bonus: 25, tie_undercuts: false,
                      layoff_on_gin: false, target: 101, game_bonus: 0, box_bonus: 0, boxes_count_toward_target: false,
                      gin_extra_boxes: 0, undercut_extra_boxes: 0, shutout_bonus: 0, shutout_doubles: nothing, three_games: false,
                      dealer_rotation: alternate, upcard_offer: false, last_discard_knock: false, knock_bonus: 0,
                      eleven_card_deal: false, may_discard_taken: false}
                By count:
                  value:
                    outcome: undercut
                    winner: defender
                    points: 14
                    knocker: {hand: null, melds: null, unmatched: null, deadwood: 9, discard: null, big_gin: false}
                    defender: {hand: null, melds: null, layoffs: null, unmatched: null, deadwood: 5}
                    breakdown: {difference: 4, bonus: 10, multiplier: 1}
                    knock_limit: 10
                    assumed: []
                    explanation: ['The knocker''s deadwood is 9, within the limit of 10.', The defender's deadwood
                        is 5., 'That is an undercut: 9 − 5 + 10 for the undercut = 14 points to the defender.']
                    best_defense: null
                    other_laydowns: []
                    rules: {hand_size: 10, knock_limit: 10, upcard_sets_limit: false, ace_upcard_limit: 0, spades_double: false,
                      ace_runs: low, ace_value: 1, gin_bonus: 20, big_gin_bonus: 0, undercut_bonus: 10, tie_undercuts: true,
                      layoff_on_gin: false, target: 100, game_bonus: 100, box_bonus: 20, boxes_count_toward_target: false,
                      gin_extra_boxes: 0, undercut_extra_boxes: 0, shutout_bonus: 100, shutout_doubles: nothing,
                      three_games: false, dealer_rotation: winner, upcard_offer: true, last_discard_knock: false,
                      knock_bonus: 0, eleven_card_deal: false, may_discard_taken: false}
        '400': {$ref: '#/components/responses/Unreadable'}
        '408': {$ref: '#/components/responses/BodyTimeout'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedEncoding'}
        '422': {$ref: '#/components/responses/Invalid'}
        '500': {$ref: '#/components/responses/Failed'}
        '503': {$ref: '#/components/responses/Busy'}
    get:
      operationId: score_by_query
      summary: Who scores what for this round?
      description: As the POST, and it may be cached. Cards are one string, `rules` is a preset's name, and `rule.NAME`
        changes one rule.
      parameters:
      - name: knocker
        in: query
        required: true
        schema: {type: string}
      - name: defender
        in: query
        required: true
        schema: {type: string}
      - name: first_upcard
        in: query
        required: false
        schema: {type: string}
      - name: rules
        in: query
        required: false
        schema: {type: string}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ScoreReply'}
        '422': {$ref: '#/components/responses/Invalid'}
  /v1/dispute:
    post:
      operationId: dispute
      summary: Who is right, and what would give the other number?
      description: 'Rules on a round, even one with a false meld, a wrong layoff or a miscount, and judges each
        claim. The causes of a wrong claim are found by rescoring the round with each common slip and house rule:
        they say what would give that number, not what somebody did.'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DisputeRequest'}
            examples:
              Two claims:
                value:
                  knocker:
                    hand: [7H, 8H, 9H, 10H, KC, KD, KS, AS, 2C, 5C]
                  defender:
                    hand: [5H, 6H, JH, QC, QD, QS, 3D, 4D, 9S, 10S]
                  claims:
                  - {by: North, points: 23}
                  - {by: South, points: 18}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DisputeReply'}
              examples:
                Two claims:
                  value:
                    explanation: ['The knocker scores 18 points for a knock, with deadwood of 8 against 26.', 'The
                        claim by North (23 points) is wrong: that is the score if only cards that fit the melds
                        as first laid go on, so 5♥ is not laid off.', The claim by South (18 points) is right.]
                    winner_name: null
                    ruling:
                      outcome: knock
                      winner: knocker
                      points: 18
                      knocker:
                        hand: [2C, 5C, KC, KD, 7H, 8H, 9H, 10H, AS, KS]
                        melds:
                        - kind: set
                          cards: [KC, KD, KS]
                        - kind: run
                          cards: [7H, 8H, 9H, 10H]
                        unmatched: [2C, 5C, AS]
                        deadwood: 8
                        discard: null
                        big_gin: false
                      defender:
                        hand: [QC, 3D, 4D, QD, 5H, 6H, JH, 9S, 10S, QS]
                        melds:
                        - kind: set
                          cards: [QC, QD, QS]
                        layoffs:
                        - {card: 6H, meld: 1}
                        - {card: 5H, meld: 1}
                        - {card: JH, meld: 1}
                        unmatched: [3D, 4D, 9S, 10S]
                        deadwood: 26
                      breakdown: {difference: 18, bonus: 0, multiplier: 1}
                      knock_limit: 10
                      assumed: [knocker.melds, defender.melds, defender.layoffs]
                      explanation: [The knocker lays down K♣ K♦ K♠ and 7♥ 8♥ 9♥ 10♥., 'The knocker''s unmatched
                          2♣ 5♣ A♠ count 2 + 5 + 1 = 8, within the limit of 10.', The defender melds Q♣ Q♦ Q♠.,
                        'The defender lays off 6♥ and then 5♥, and J♥, all on 7♥ 8♥ 9♥ 10♥.', The defender's unmatched
                          3♦ 4♦ 9♠ 10♠ count 3 + 4 + 9 + 10 = 26., 26 − 8 = 18 points to the knocker.]
                      best_defense: null
                      other_laydowns: []
                    claims:
                    - by: North
                      outcome: null
                      winner: null
                      points: 23
                      verdict: incorrect
                      causes:
                      - codes: [missed_chained_layoff]
                        params:
                          not_chained: [5H]
                        explanation: ['That is the score if only cards that fit the melds as first laid go on, so
                            5♥ is not laid off.', It would be 23 points to the knocker.]
                    - by: South
                      outcome: null
                      winner: null
                      points: 18
                      verdict: correct
                      causes: []
                    irregularities: []
                    as_declared: null
                    rules: {hand_size: 10, knock_limit: 10, upcard_sets_limit: false, ace_upcard_limit: 0, spades_double: false,
                      ace_runs: low, ace_value: 1, gin_bonus: 25, big_gin_bonus: 0, undercut_bonus: 25, tie_undercuts: false,
                      layoff_on_gin: false, target: 101, game_bonus: 0, box_bonus: 0, boxes_count_toward_target: false,
                      gin_extra_boxes: 0, undercut_extra_boxes: 0, shutout_bonus: 0, shutout_doubles: nothing, three_games: false,
                      dealer_rotation: alternate, upcard_offer: false, last_discard_knock: false, knock_bonus: 0,
                      eleven_card_deal: false, may_discard_taken: false}
        '400': {$ref: '#/components/responses/Unreadable'}
        '408': {$ref: '#/components/responses/BodyTimeout'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedEncoding'}
        '422': {$ref: '#/components/responses/Invalid'}
        '500': {$ref: '#/components/responses/Failed'}
        '503': {$ref: '#/components/responses/Busy'}
    get:
      operationId: dispute_by_query
      summary: Who is right, and what would give the other number?
      description: As the POST, and it may be cached. Cards are one string, `rules` is a preset's name, and `rule.NAME`
        changes one rule.
      parameters:
      - name: knocker
        in: query
        required: true
        schema: {type: string}
      - name: defender
        in: query
        required: true
        schema: {type: string}
      - name: first_upcard
        in: query
        required: false
        schema: {type: string}
      - name: rules
        in: query
        required: false
        schema: {type: string}
      - name: claim
        in: query
        schema:
          type: array
          items: {type: string}
        example: ['defender:18']
      - name: knocker_name
        in: query
        required: false
        schema: {type: string}
      - name: defender_name
        in: query
        required: false
        schema: {type: string}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DisputeReply'}
        '422': {$ref: '#/components/responses/Invalid'}
  /v1/game:
    post:
      operationId: game
      summary: Where does the game stand after these rounds?
      description: Totals the sheet of two or three players, or two teams. To undo or edit a round, send the sheet
        again.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/GameRequest'}
            examples:
              A game to its end:
                value:
                  players: [North, South]
                  rounds:
                  - knocker_name: North
                    knocker: {deadwood: 0}
                    defender: {deadwood: 15}
                  - {outcome: dead}
                  - {winner_name: South, outcome: undercut, points_before_bonus: 12}
                  - {winner_name: North, final_points: 72}
                  rules: {preset: modern}
              Three players:
                value:
                  players: [North, South, East]
                  rounds:
                  - {winner_name: North, outcome: gin, points_before_bonus: 20}
                  - knocker_name: North
                    knocker: {deadwood: 9}
                    defender: {deadwood: 5}
                  - {winner_name: North, opponent_name: East, final_points: 60}
                  rules: {preset: classic}
              Partners:
                value:
                  teams:
                  - name: We
                    players: [North, South]
                  - name: They
                    players: [East, West]
                  rounds:
                  - tables:
                    - {winner_name: North, final_points: 7}
                    - {winner_name: West, final_points: 13}
                  - tables:
                    - knocker_name: North
                      knocker: {deadwood: 0}
                      defender: {deadwood: 48}
                    - {winner_name: South, final_points: 55}
                  rules: {preset: modern, target: 125}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GameReply'}
              examples:
                A game to its end:
                  value:
                    finished: true
                    next_dealer_name: null
                    rounds:
                    - outcome: gin
                      winner_name: North
                      points: 40
                      dealer_name: North
                      counted: true
                      score:
                        outcome: gin
                        winner: knocker
                        points: 40
                        knocker: {hand: null, melds: null, unmatched: null, deadwood: 0, discard: null, big_gin: false}
                        defender: {hand: null, melds: null, layoffs: null, unmatched: null, deadwood: 15}
                        breakdown: {difference: 15, bonus: 25, multiplier: 1}
                        knock_limit: 10
                        assumed: []
                        explanation: ['The knocker has no deadwood: that is gin.', The defender's deadwood is 15.,
                          15 + 25 for gin = 40 points to the knocker.]
                      idle_name: null
                      tables: null
                      id: null
                    - {outcome: dead, winner_name: null, points: 0, dealer_name: South, counted: true, score: null,
                      idle_name: null, tables: null, id: null}
                    - {outcome: undercut, winner_name: South, points: 37, dealer_name: South, counted: true, score: null,
                      idle_name: null, tables: null, id: null}
                    - {outcome: knock, winner_name: North, points: 72, dealer_name: North, counted: true, score: null,
                      idle_name: null, tables: null, id: null}
                    games:
                    - finished: true
                      winner_name: North
                      margin: 200
                      players:
                      - {name: North, points: 112, boxes: 2, box_bonus: 50, game_bonus: 100, shutout_bonus: 0, total: 262,
                        shutout_owed: 0}
                      - {name: South, points: 37, boxes: 1, box_bonus: 25, game_bonus: 0, shutout_bonus: 0, total: 62,
                        shutout_owed: 0}
                      running:
                      - [40, 0]
                      - [40, 0]
                      - [40, 37]
                      - [112, 37]
                      debts:
                      - {from_name: South, to_name: North, points: 200}
                    explanation: [North reached the target of 100 and won the game., North finished with 112 points
                        + 50 for 2 boxes at 25 + 100 for the game = 262., South finished with 37 points + 25 for
                        1 box at 25 = 62., The margin is 262 − 62 = 200.]
                    next_idle_name: null
                    warnings: []
                    id: null
                    date: null
                    rules: {hand_size: 10, knock_limit: 10, upcard_sets_limit: false, ace_upcard_limit: 0, spades_double: false,
                      ace_runs: low, ace_value: 1, gin_bonus: 25, big_gin_bonus: 31, undercut_bonus: 25, tie_undercuts: true,
                      layoff_on_gin: false, target: 100, game_bonus: 100, box_bonus: 25, boxes_count_toward_target: false,
                      gin_extra_boxes: 0, undercut_extra_boxes: 0, shutout_bonus: 0, shutout_doubles: points, three_games: false,
                      dealer_rotation: alternate, upcard_offer: true, last_discard_knock: false, knock_bonus: 0,
                      eleven_card_deal: false, may_discard_taken: false}
                Three players:
                  value:
                    finished: true
                    next_dealer_name: null
                    rounds:
                    - {outcome: gin, winner_name: North, points: 40, dealer_name: North, counted: true, score: null,
                      idle_name: East, tables: null, id: null}
                    - outcome: undercut
                      winner_name: East
                      points: 14
                      dealer_name: East
                      counted: true
                      score:
                        outcome: undercut
                        winner: defender
                        points: 14
                        knocker: {hand: null, melds: null, unmatched: null, deadwood: 9, discard: null, big_gin: false}
                        defender: {hand: null, melds: null, layoffs: null, unmatched: null, deadwood: 5}
                        breakdown: {difference: 4, bonus: 10, multiplier: 1}
                        knock_limit: 10
                        assumed: []
                        explanation: ['The knocker''s deadwood is 9, within the limit of 10.', The defender's deadwood
                            is 5., 'That is an undercut: 9 − 5 + 10 for the undercut = 14 points to the defender.']
                      idle_name: South
                      tables: null
                      id: null
                    - {outcome: knock, winner_name: North, points: 60, dealer_name: North, counted: true, score: null,
                      idle_name: South, tables: null, id: null}
                    games:
                    - finished: true
                      winner_name: North
                      margin: 206
                      players:
                      - {name: North, points: 100, boxes: 2, box_bonus: 40, game_bonus: 100, shutout_bonus: 0, total: 240,
                        shutout_owed: 0}
                      - {name: South, points: 0, boxes: 0, box_bonus: 0, game_bonus: 0, shutout_bonus: 0, total: 0,
                        shutout_owed: 100}
                      - {name: East, points: 14, boxes: 1, box_bonus: 20, game_bonus: 0, shutout_bonus: 0, total: 34,
                        shutout_owed: 0}
                      running:
                      - [40, 0, 0]
                      - [40, 0, 14]
                      - [100, 0, 14]
                      debts:
                      - {from_name: South, to_name: North, points: 340}
                      - {from_name: East, to_name: North, points: 206}
                      - {from_name: South, to_name: East, points: 34}
                    explanation: [North reached the target of 100 and won the game., 'South scored no points, so
                        it is a shutout.', North finished with 100 points + 40 for 2 boxes at 20 + 100 for the game
                        = 240., East finished with 14 points + 20 for 1 box at 20 = 34., South finished with 0 points.,
                      The margin is 240 − 34 = 206., South lost 240 − 0 + 100 for the shutout = 340 to North., East
                        lost 240 − 34 = 206 to North., South lost 34 − 0 = 34 to East.]
                    next_idle_name: null
                    warnings: []
                    id: null
                    date: null
                    rules: {hand_size: 10, knock_limit: 10, upcard_sets_limit: false, ace_upcard_limit: 0, spades_double: false,
                      ace_runs: low, ace_value: 1, gin_bonus: 20, big_gin_bonus: 0, undercut_bonus: 10, tie_undercuts: true,
                      layoff_on_gin: false, target: 100, game_bonus: 100, box_bonus: 20, boxes_count_toward_target: false,
                      gin_extra_boxes: 0, undercut_extra_boxes: 0, shutout_bonus: 100, shutout_doubles: nothing,
                      three_games: false, dealer_rotation: winner, upcard_offer: true, last_discard_knock: false,
                      knock_bonus: 0, eleven_card_deal: false, may_discard_taken: false}
                Partners:
                  value:
                    finished: true
                    next_dealer_name: null
                    rounds:
                    - outcome: net
                      winner_name: They
                      points: 6
                      dealer_name: We
                      counted: true
                      score: null
                      idle_name: null
                      tables:
                      - {outcome: knock, winner_name: We, points: 7, score: null}
                      - {outcome: knock, winner_name: They, points: 13, score: null}
                      id: null
                    - outcome: net
                      winner_name: We
                      points: 128
                      dealer_name: They
                      counted: true
                      score: null
                      idle_name: null
                      tables:
                      - outcome: gin
                        winner_name: We
                        points: 73
                        score:
                          outcome: gin
                          winner: knocker
                          points: 73
                          knocker: {hand: null, melds: null, unmatched: null, deadwood: 0, discard: null, big_gin: false}
                          defender: {hand: null, melds: null, layoffs: null, unmatched: null, deadwood: 48}
                          breakdown: {difference: 48, bonus: 25, multiplier: 1}
                          knock_limit: 10
                          assumed: []
                          explanation: ['The knocker has no deadwood: that is gin.', The defender's deadwood is
                              48., 48 + 25 for gin = 73 points to the knocker.]
                      - {outcome: knock, winner_name: We, points: 55, score: null}
                      id: null
                    games:
                    - finished: true
                      winner_name: We
                      margin: 222
                      players:
                      - {name: We, points: 128, boxes: 1, box_bonus: 25, game_bonus: 100, shutout_bonus: 0, total: 253,
                        shutout_owed: 0}
                      - {name: They, points: 6, boxes: 1, box_bonus: 25, game_bonus: 0, shutout_bonus: 0, total: 31,
                        shutout_owed: 0}
                      running:
                      - [0, 6]
                      - [128, 6]
                      debts:
                      - {from_name: East, to_name: North, points: 222}
                      - {from_name: West, to_name: South, points: 222}
                    explanation: [Round 1 nets 13 (West) − 7 (North) = 6 for They., Round 2 nets 73 (North) + 55
                        (South) = 128 for We., We reached the target of 125 and won the game., We finished with
                        128 points + 25 for 1 box at 25 + 100 for the game = 253., They finished with 6 points +
                        25 for 1 box at 25 = 31., The margin is 253 − 31 = 222., East lost 222 to North., West lost
                        222 to South.]
                    next_idle_name: null
                    warnings: []
                    id: null
                    date: null
                    rules: {hand_size: 10, knock_limit: 10, upcard_sets_limit: false, ace_upcard_limit: 0, spades_double: false,
                      ace_runs: low, ace_value: 1, gin_bonus: 25, big_gin_bonus: 31, undercut_bonus: 25, tie_undercuts: true,
                      layoff_on_gin: false, target: 125, game_bonus: 100, box_bonus: 25, boxes_count_toward_target: false,
                      gin_extra_boxes: 0, undercut_extra_boxes: 0, shutout_bonus: 0, shutout_doubles: points, three_games: false,
                      dealer_rotation: alternate, upcard_offer: true, last_discard_knock: false, knock_bonus: 0,
                      eleven_card_deal: false, may_discard_taken: false}
        '400': {$ref: '#/components/responses/Unreadable'}
        '408': {$ref: '#/components/responses/BodyTimeout'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedEncoding'}
        '422': {$ref: '#/components/responses/Invalid'}
        '500': {$ref: '#/components/responses/Failed'}
        '503': {$ref: '#/components/responses/Busy'}
  /v1/match:
    post:
      operationId: match
      summary: Who leads, and who owes whom, after these games?
      description: Totals several sheets, and gives the standings, each pair's record and the payments that settle
        everybody.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/MatchRequest'}
            examples:
              An evening at five cents a point:
                value:
                  sheets:
                  - players: [North, South, East]
                    rounds:
                    - {winner_name: North, outcome: gin, points_before_bonus: 20}
                    - knocker_name: North
                      knocker: {deadwood: 9}
                      defender: {deadwood: 5}
                    - {winner_name: North, opponent_name: East, final_points: 60}
                  - teams:
                    - name: We
                      players: [North, South]
                    - name: They
                      players: [East, West]
                    rounds:
                    - tables:
                      - {winner_name: North, final_points: 7}
                      - {winner_name: West, final_points: 13}
                    - tables:
                      - knocker_name: North
                        knocker: {deadwood: 0}
                        defender: {deadwood: 48}
                      - {winner_name: South, final_points: 55}
                    rules: {preset: modern, target: 125}
                  rules: {preset: classic}
                  stakes: {per_point: '0.05'}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MatchReply'}
              examples:
                An evening at five cents a point:
                  value:
                    players:
                    - {name: North, rank: 1, games_played: 2, games_won: 2, games_lost: 0, biggest_win: 222, streak: 2,
                      longest_streak: 2, rating: 1539, rounds_won: 4, gins: 2, undercuts: 0, net_points: 768, net_amount: '38.40'}
                    - {name: South, rank: 2, games_played: 2, games_won: 1, games_lost: 1, biggest_win: 222, streak: 1,
                      longest_streak: 1, rating: 1510, rounds_won: 1, gins: 0, undercuts: 0, net_points: -152, net_amount: '-7.60'}
                    - {name: East, rank: 4, games_played: 2, games_won: 0, games_lost: 2, biggest_win: 0, streak: -2,
                      longest_streak: 0, rating: 1471, rounds_won: 1, gins: 0, undercuts: 1, net_points: -394, net_amount: '-19.70'}
                    - {name: West, rank: 3, games_played: 1, games_won: 0, games_lost: 1, biggest_win: 0, streak: -1,
                      longest_streak: 0, rating: 1480, rounds_won: 1, gins: 0, undercuts: 0, net_points: -222, net_amount: '-11.10'}
                    head_to_head:
                    - names: [North, South]
                      games_won: [1, 0]
                      net_points: 340
                      luck_chance: 1.0
                    - names: [North, East]
                      games_won: [2, 0]
                      net_points: 428
                      luck_chance: 0.5
                    - names: [North, West]
                      games_won: [1, 0]
                      net_points: 0
                      luck_chance: 1.0
                    - names: [South, East]
                      games_won: [1, 0]
                      net_points: -34
                      luck_chance: 1.0
                    - names: [South, West]
                      games_won: [1, 0]
                      net_points: 222
                      luck_chance: 1.0
                    games:
                    - sheet: 0
                      game: 0
                      id: null
                      date: null
                      winner_name: North
                      margin: 206
                      debts:
                      - {from_name: South, to_name: North, points: 340}
                      - {from_name: East, to_name: North, points: 206}
                      - {from_name: South, to_name: East, points: 34}
                    - sheet: 1
                      game: 0
                      id: null
                      date: null
                      winner_name: We
                      margin: 222
                      debts:
                      - {from_name: East, to_name: North, points: 222}
                      - {from_name: West, to_name: South, points: 222}
                    payments:
                    - {from_name: East, to_name: North, points: 394, amount: '19.70'}
                    - {from_name: West, to_name: North, points: 222, amount: '11.10'}
                    - {from_name: South, to_name: North, points: 152, amount: '7.60'}
                    unfinished: []
                    warned: []
                    explanation: ['The lead is with North, by 1 game: 2 won, against 1 for South, who is next.',
                      'Between North and East it is 2–0, which could be luck: equal players would split them that
                        unevenly 50% of the time.', 'Between North and South it is 1–0, which could well be luck:
                        equal players could not have come closer.', 'Between North and West it is 1–0, which could
                        well be luck: equal players could not have come closer.', 'Between South and East it is
                        1–0, which could well be luck: equal players could not have come closer.', 'Between South
                        and West it is 1–0, which could well be luck: equal players could not have come closer.',
                      East must pay North 394 points × 0.05 = 19.70., West must pay North 222 points × 0.05 = 11.10.,
                      South must pay North 152 points × 0.05 = 7.60., North reached the target of 100 and won sheet
                        1., 'South scored no points, so it is a shutout.', North finished with 100 points + 40 for
                        2 boxes at 20 + 100 for the game = 240., East finished with 14 points + 20 for 1 box at
                        20 = 34., South finished with 0 points., The margin is 240 − 34 = 206., South lost 240 −
                        0 + 100 for the shutout = 340 to North., East lost 240 − 34 = 206 to North., South lost
                        34 − 0 = 34 to East., We reached the target of 125 and won sheet 2., We finished with 128
                        points + 25 for 1 box at 25 + 100 for the game = 253., They finished with 6 points + 25
                        for 1 box at 25 = 31., The margin is 253 − 31 = 222., East lost 222 to North., West lost
                        222 to South.]
                    rules: {hand_size: 10, knock_limit: 10, upcard_sets_limit: false, ace_upcard_limit: 0, spades_double: false,
                      ace_runs: low, ace_value: 1, gin_bonus: 20, big_gin_bonus: 0, undercut_bonus: 10, tie_undercuts: true,
                      layoff_on_gin: false, target: 100, game_bonus: 100, box_bonus: 20, boxes_count_toward_target: false,
                      gin_extra_boxes: 0, undercut_extra_boxes: 0, shutout_bonus: 100, shutout_doubles: nothing,
                      three_games: false, dealer_rotation: winner, upcard_offer: true, last_discard_knock: false,
                      knock_bonus: 0, eleven_card_deal: false, may_discard_taken: false}
        '400': {$ref: '#/components/responses/Unreadable'}
        '408': {$ref: '#/components/responses/BodyTimeout'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedEncoding'}
        '422': {$ref: '#/components/responses/Invalid'}
        '500': {$ref: '#/components/responses/Failed'}
        '503': {$ref: '#/components/responses/Busy'}
  /v1/spreadsheet:
    post:
      operationId: spreadsheet
      summary: Which games are in this spreadsheet?
      description: Reads a table of scores into the `sheets` of a match. Every cell is used, checked against the
        others, or set aside as a title or a note. Anything else is refused with its line.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SpreadsheetRequest'}
            examples:
              A row for each game:
                value: {text: 'Tuesday club

                    Date,North,South

                    2026-03-10,78,121

                    2026-03-17,104,9

                    '}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SpreadsheetReply'}
              examples:
                A row for each game:
                  value:
                    sheets:
                    - players: [North, South]
                      rounds: null
                      teams: null
                      first_dealer_name: null
                      opening_scores: null
                      final_scores: [78, 121]
                      stopped: null
                      resigned_name: null
                      id: null
                      date: '2026-03-10'
                      rules: null
                    - players: [North, South]
                      rounds: null
                      teams: null
                      first_dealer_name: null
                      opening_scores: null
                      final_scores: [104, 9]
                      stopped: null
                      resigned_name: null
                      id: null
                      date: '2026-03-17'
                      rules: null
                    columns:
                    - {heading: Date, read_as: date}
                    - {heading: North, read_as: player}
                    - {heading: South, read_as: player}
                    set_aside:
                    - {line: 1, text: Tuesday club}
                    rules: {hand_size: 10, knock_limit: 10, upcard_sets_limit: false, ace_upcard_limit: 0, spades_double: false,
                      ace_runs: low, ace_value: 1, gin_bonus: 25, big_gin_bonus: 0, undercut_bonus: 25, tie_undercuts: false,
                      layoff_on_gin: false, target: 101, game_bonus: 0, box_bonus: 0, boxes_count_toward_target: false,
                      gin_extra_boxes: 0, undercut_extra_boxes: 0, shutout_bonus: 0, shutout_doubles: nothing, three_games: false,
                      dealer_rotation: alternate, upcard_offer: false, last_discard_knock: false, knock_bonus: 0,
                      eleven_card_deal: false, may_discard_taken: false}
        '400': {$ref: '#/components/responses/Unreadable'}
        '408': {$ref: '#/components/responses/BodyTimeout'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedEncoding'}
        '422': {$ref: '#/components/responses/Invalid'}
        '500': {$ref: '#/components/responses/Failed'}
        '503': {$ref: '#/components/responses/Busy'}
  /v1/advice:
    post:
      operationId: advice
      summary: What should I do, given only what I can see?
      description: Weighs every legal move, and gives its reasons. Unlike the rulings, its points and chances are
        estimates. One release always gives one position the same reply; a later release may advise better.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/AdviceRequest'}
            examples:
              Only a hand:
                value:
                  hand: [2C, 3C, 4C, 7D, 7H, 7S, QH, JS, QS, 9D, AS]
              Why not my move?:
                value:
                  hand: [2C, 3C, 4C, 7D, 7H, 7S, QH, JS, QS, 9D, AS]
                  compare: {action: discard, card: QS}
              Before the draw, late in a game:
                value:
                  hand: [2C, 3C, 4C, 7D, 7H, 7S, QH, JS, QS, 9D]
                  discard_pile: [KD, KH, 10C, 8D]
                  opponent_known: [5H]
                  opponent_discards: [KH, 10C, 8D]
                  my_score: 88
                  opponent_score: 61
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AdviceReply'}
              examples:
                Only a hand:
                  value:
                    move: {action: discard, card: 9D, melds: null}
                    options:
                    - action: discard
                      card: 9D
                      expected_points: 27.84
                      win_chance: null
                      deadwood: 31
                      then_discard: null
                      outs: [QC, QD, 10S, KS]
                      danger: 0.234
                      undercut_chance: null
                      endings: {my_gin: 0.46, my_knock: 0.211, my_undercut: 0.082, their_gin: 0.07, their_knock: 0.158,
                        their_undercut: 0.005, no_score: 0.014}
                    - action: discard
                      card: AS
                      expected_points: 24.06
                      win_chance: null
                      deadwood: 39
                      then_discard: null
                      outs: [QC, QD, 10S, KS]
                      danger: 0.204
                      undercut_chance: null
                      endings: {my_gin: 0.496, my_knock: 0.136, my_undercut: 0.068, their_gin: 0.094, their_knock: 0.185,
                        their_undercut: 0.005, no_score: 0.016}
                    - action: discard
                      card: QH
                      expected_points: 21.01
                      win_chance: null
                      deadwood: 30
                      then_discard: null
                      outs: [10S, KS]
                      danger: 0.135
                      undercut_chance: null
                      endings: {my_gin: 0.379, my_knock: 0.236, my_undercut: 0.07, their_gin: 0.09, their_knock: 0.197,
                        their_undercut: 0.009, no_score: 0.019}
                    - action: discard
                      card: JS
                      expected_points: 20.39
                      win_chance: null
                      deadwood: 30
                      then_discard: null
                      outs: [QC, QD]
                      danger: 0.191
                      undercut_chance: null
                      endings: {my_gin: 0.375, my_knock: 0.231, my_undercut: 0.073, their_gin: 0.092, their_knock: 0.201,
                        their_undercut: 0.009, no_score: 0.019}
                    - action: discard
                      card: QS
                      expected_points: 12.76
                      win_chance: null
                      deadwood: 30
                      then_discard: null
                      outs: []
                      danger: 0.054
                      undercut_chance: null
                      endings: {my_gin: 0.278, my_knock: 0.264, my_undercut: 0.064, their_gin: 0.108, their_knock: 0.247,
                        their_undercut: 0.016, no_score: 0.023}
                    - action: discard
                      card: 4C
                      expected_points: 9.07
                      win_chance: null
                      deadwood: 45
                      then_discard: null
                      outs: [AC, QC, QD, 10S, KS]
                      danger: 0.21
                      undercut_chance: null
                      endings: {my_gin: 0.05, my_knock: 0.604, my_undercut: 0.019, their_gin: 0.072, their_knock: 0.201,
                        their_undercut: 0.035, no_score: 0.019}
                    - action: discard
                      card: 3C
                      expected_points: 6.71
                      win_chance: null
                      deadwood: 46
                      then_discard: null
                      outs: [QC, QD, 10S, KS]
                      danger: 0.162
                      undercut_chance: null
                      endings: {my_gin: 0.044, my_knock: 0.578, my_undercut: 0.018, their_gin: 0.079, their_knock: 0.22,
                        their_undercut: 0.04, no_score: 0.021}
                    - action: discard
                      card: 7S
                      expected_points: 6.46
                      win_chance: null
                      deadwood: 54
                      then_discard: null
                      outs: [7C, QC, 8D, QD, 10S, KS]
                      danger: 0.154
                      undercut_chance: null
                      endings: {my_gin: 0.325, my_knock: 0.139, my_undercut: 0.058, their_gin: 0.146, their_knock: 0.295,
                        their_undercut: 0.013, no_score: 0.024}
                    - action: discard
                      card: 7H
                      expected_points: 6.46
                      win_chance: null
                      deadwood: 54
                      then_discard: null
                      outs: [7C, QC, 8D, QD, 10S, KS]
                      danger: 0.154
                      undercut_chance: null
                      endings: {my_gin: 0.325, my_knock: 0.139, my_undercut: 0.058, their_gin: 0.146, their_knock: 0.295,
                        their_undercut: 0.013, no_score: 0.024}
                    - action: discard
                      card: 2C
                      expected_points: 6.17
                      win_chance: null
                      deadwood: 47
                      then_discard: null
                      outs: [5C, QC, QD, 10S, KS]
                      danger: 0.173
                      undercut_chance: null
                      endings: {my_gin: 0.09, my_knock: 0.495, my_undercut: 0.026, their_gin: 0.099, their_knock: 0.233,
                        their_undercut: 0.035, no_score: 0.022}
                    - action: discard
                      card: 7D
                      expected_points: 4.26
                      win_chance: null
                      deadwood: 54
                      then_discard: null
                      outs: [7C, QC, QD, 10S, KS]
                      danger: 0.1
                      undercut_chance: null
                      endings: {my_gin: 0.289, my_knock: 0.162, my_undercut: 0.054, their_gin: 0.154, their_knock: 0.301,
                        their_undercut: 0.015, no_score: 0.025}
                    opponent:
                      expected_deadwood: 54.6
                      likely_cards:
                      - {card: AC, chance: 0.273}
                      - {card: 9H, chance: 0.259}
                      - {card: 8H, chance: 0.255}
                      - {card: 8S, chance: 0.255}
                      - {card: 9C, chance: 0.254}
                      - {card: 6D, chance: 0.254}
                      - {card: 6H, chance: 0.254}
                      - {card: 6S, chance: 0.254}
                      - {card: 8C, chance: 0.253}
                      - {card: 3S, chance: 0.253}
                    explanation: [Discard 9♦., '9♦ goes with no other unmatched card, and discarding it leaves 31
                        deadwood.', 'Discarding Q♥ instead would give up Q♥ Q♠, which Q♣ or Q♦ would meld.', Expect
                        to win 27.8 points on average; discarding A♠ would win 24.1.]
                    comparison: null
                    rules: {hand_size: 10, knock_limit: 10, upcard_sets_limit: false, ace_upcard_limit: 0, spades_double: false,
                      ace_runs: low, ace_value: 1, gin_bonus: 25, big_gin_bonus: 0, undercut_bonus: 25, tie_undercuts: false,
                      layoff_on_gin: false, target: 101, game_bonus: 0, box_bonus: 0, boxes_count_toward_target: false,
                      gin_extra_boxes: 0, undercut_extra_boxes: 0, shutout_bonus: 0, shutout_doubles: nothing, three_games: false,
                      dealer_rotation: alternate, upcard_offer: false, last_discard_knock: false, knock_bonus: 0,
                      eleven_card_deal: false, may_discard_taken: false}
                Why not my move?:
                  value:
                    move: {action: discard, card: 9D, melds: null}
                    options:
                    - action: discard
                      card: 9D
                      expected_points: 27.84
                      win_chance: null
                      deadwood: 31
                      then_discard: null
                      outs: [QC, QD, 10S, KS]
                      danger: 0.234
                      undercut_chance: null
                      endings: {my_gin: 0.46, my_knock: 0.211, my_undercut: 0.082, their_gin: 0.07, their_knock: 0.158,
                        their_undercut: 0.005, no_score: 0.014}
                    - action: discard
                      card: AS
                      expected_points: 24.06
                      win_chance: null
                      deadwood: 39
                      then_discard: null
                      outs: [QC, QD, 10S, KS]
                      danger: 0.204
                      undercut_chance: null
                      endings: {my_gin: 0.496, my_knock: 0.136, my_undercut: 0.068, their_gin: 0.094, their_knock: 0.185,
                        their_undercut: 0.005, no_score: 0.016}
                    - action: discard
                      card: QH
                      expected_points: 21.01
                      win_chance: null
                      deadwood: 30
                      then_discard: null
                      outs: [10S, KS]
                      danger: 0.135
                      undercut_chance: null
                      endings: {my_gin: 0.379, my_knock: 0.236, my_undercut: 0.07, their_gin: 0.09, their_knock: 0.197,
                        their_undercut: 0.009, no_score: 0.019}
                    - action: discard
                      card: JS
                      expected_points: 20.39
                      win_chance: null
                      deadwood: 30
                      then_discard: null
                      outs: [QC, QD]
                      danger: 0.191
                      undercut_chance: null
                      endings: {my_gin: 0.375, my_knock: 0.231, my_undercut: 0.073, their_gin: 0.092, their_knock: 0.201,
                        their_undercut: 0.009, no_score: 0.019}
                    - action: discard
                      card: QS
                      expected_points: 12.76
                      win_chance: null
                      deadwood: 30
                      then_discard: null
                      outs: []
                      danger: 0.054
                      undercut_chance: null
                      endings: {my_gin: 0.278, my_knock: 0.264, my_undercut: 0.064, their_gin: 0.108, their_knock: 0.247,
                        their_undercut: 0.016, no_score: 0.023}
                    - action: discard
                      card: 4C
                      expected_points: 9.07
                      win_chance: null
                      deadwood: 45
                      then_discard: null
                      outs: [AC, QC, QD, 10S, KS]
                      danger: 0.21
                      undercut_chance: null
                      endings: {my_gin: 0.05, my_knock: 0.604, my_undercut: 0.019, their_gin: 0.072, their_knock: 0.201,
                        their_undercut: 0.035, no_score: 0.019}
                    - action: discard
                      card: 3C
                      expected_points: 6.71
                      win_chance: null
                      deadwood: 46
                      then_discard: null
                      outs: [QC, QD, 10S, KS]
                      danger: 0.162
                      undercut_chance: null
                      endings: {my_gin: 0.044, my_knock: 0.578, my_undercut: 0.018, their_gin: 0.079, their_knock: 0.22,
                        their_undercut: 0.04, no_score: 0.021}
                    - action: discard
                      card: 7S
                      expected_points: 6.46
                      win_chance: null
                      deadwood: 54
                      then_discard: null
                      outs: [7C, QC, 8D, QD, 10S, KS]
                      danger: 0.154
                      undercut_chance: null
                      endings: {my_gin: 0.325, my_knock: 0.139, my_undercut: 0.058, their_gin: 0.146, their_knock: 0.295,
                        their_undercut: 0.013, no_score: 0.024}
                    - action: discard
                      card: 7H
                      expected_points: 6.46
                      win_chance: null
                      deadwood: 54
                      then_discard: null
                      outs: [7C, QC, 8D, QD, 10S, KS]
                      danger: 0.154
                      undercut_chance: null
                      endings: {my_gin: 0.325, my_knock: 0.139, my_undercut: 0.058, their_gin: 0.146, their_knock: 0.295,
                        their_undercut: 0.013, no_score: 0.024}
                    - action: discard
                      card: 2C
                      expected_points: 6.17
                      win_chance: null
                      deadwood: 47
                      then_discard: null
                      outs: [5C, QC, QD, 10S, KS]
                      danger: 0.173
                      undercut_chance: null
                      endings: {my_gin: 0.09, my_knock: 0.495, my_undercut: 0.026, their_gin: 0.099, their_knock: 0.233,
                        their_undercut: 0.035, no_score: 0.022}
                    - action: discard
                      card: 7D
                      expected_points: 4.26
                      win_chance: null
                      deadwood: 54
                      then_discard: null
                      outs: [7C, QC, QD, 10S, KS]
                      danger: 0.1
                      undercut_chance: null
                      endings: {my_gin: 0.289, my_knock: 0.162, my_undercut: 0.054, their_gin: 0.154, their_knock: 0.301,
                        their_undercut: 0.015, no_score: 0.025}
                    opponent:
                      expected_deadwood: 54.6
                      likely_cards:
                      - {card: AC, chance: 0.273}
                      - {card: 9H, chance: 0.259}
                      - {card: 8H, chance: 0.255}
                      - {card: 8S, chance: 0.255}
                      - {card: 9C, chance: 0.254}
                      - {card: 6D, chance: 0.254}
                      - {card: 6H, chance: 0.254}
                      - {card: 6S, chance: 0.254}
                      - {card: 8C, chance: 0.253}
                      - {card: 3S, chance: 0.253}
                    explanation: [Discard 9♦., '9♦ goes with no other unmatched card, and discarding it leaves 31
                        deadwood.', 'Discarding Q♥ instead would give up Q♥ Q♠, which Q♣ or Q♦ would meld.', Expect
                        to win 27.8 points on average; discarding A♠ would win 24.1.]
                    comparison:
                      loss: 15.08
                      win_loss: null
                      grade: blunder
                      explanation: ['Discarding 9♦ is better than discarding Q♠, by about 15.1 points.', 'Discarding
                          Q♠ instead would give up Q♥ Q♠ and J♠ Q♠, which Q♣, Q♦, 10♠ or K♠ would meld.', 'After
                          discarding 9♦, a draw of Q♣, Q♦, 10♠ or K♠ would allow a knock; after discarding Q♠, no
                          card would.']
                    rules: {hand_size: 10, knock_limit: 10, upcard_sets_limit: false, ace_upcard_limit: 0, spades_double: false,
                      ace_runs: low, ace_value: 1, gin_bonus: 25, big_gin_bonus: 0, undercut_bonus: 25, tie_undercuts: false,
                      layoff_on_gin: false, target: 101, game_bonus: 0, box_bonus: 0, boxes_count_toward_target: false,
                      gin_extra_boxes: 0, undercut_extra_boxes: 0, shutout_bonus: 0, shutout_doubles: nothing, three_games: false,
                      dealer_rotation: alternate, upcard_offer: false, last_discard_knock: false, knock_bonus: 0,
                      eleven_card_deal: false, may_discard_taken: false}
                Before the draw, late in a game:
                  value:
                    move: {action: draw, card: null, melds: null}
                    options:
                    - action: draw
                      card: null
                      expected_points: 11.91
                      win_chance: 0.7788
                      deadwood: null
                      then_discard: null
                      outs: null
                      danger: null
                      undercut_chance: null
                      endings: {my_gin: 0.353, my_knock: 0.24, my_undercut: 0.056, their_gin: 0.117, their_knock: 0.201,
                        their_undercut: 0.013, no_score: 0.02}
                    - action: take
                      card: 8D
                      expected_points: 10.77
                      win_chance: 0.7642
                      deadwood: 37
                      then_discard: 7S
                      outs: null
                      danger: null
                      undercut_chance: null
                      endings: {my_gin: 0.43, my_knock: 0.123, my_undercut: 0.059, their_gin: 0.147, their_knock: 0.209,
                        their_undercut: 0.011, no_score: 0.021}
                    opponent:
                      expected_deadwood: 33.2
                      likely_cards:
                      - {card: 6H, chance: 0.474}
                      - {card: 5D, chance: 0.467}
                      - {card: 5S, chance: 0.467}
                      - {card: 5C, chance: 0.445}
                      - {card: 4H, chance: 0.401}
                      - {card: 3H, chance: 0.391}
                      - {card: 6S, chance: 0.322}
                      - {card: 9H, chance: 0.307}
                      - {card: 6C, chance: 0.304}
                      - {card: 3D, chance: 0.301}
                    explanation: [Draw from the stock., '8♦ fits 7♦ 8♦ 9♦, but that meld competes with 7♦ 7♥ 7♠
                        for 7♦.', 'A draw of Q♣, Q♦, 10♠ or K♠ would allow a knock.', 'You need 13 points for the
                        game, so gin would win it; the opponent needs 40.', Expect to win the game 77.9% of the
                        time; taking 8♦ gives 76.4%.]
                    comparison: null
                    rules: {hand_size: 10, knock_limit: 10, upcard_sets_limit: false, ace_upcard_limit: 0, spades_double: false,
                      ace_runs: low, ace_value: 1, gin_bonus: 25, big_gin_bonus: 0, undercut_bonus: 25, tie_undercuts: false,
                      layoff_on_gin: false, target: 101, game_bonus: 0, box_bonus: 0, boxes_count_toward_target: false,
                      gin_extra_boxes: 0, undercut_extra_boxes: 0, shutout_bonus: 0, shutout_doubles: nothing, three_games: false,
                      dealer_rotation: alternate, upcard_offer: false, last_discard_knock: false, knock_bonus: 0,
                      eleven_card_deal: false, may_discard_taken: false}
        '400': {$ref: '#/components/responses/Unreadable'}
        '408': {$ref: '#/components/responses/BodyTimeout'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedEncoding'}
        '422': {$ref: '#/components/responses/Invalid'}
        '500': {$ref: '#/components/responses/Failed'}
        '503': {$ref: '#/components/responses/Busy'}
  /v1/review:
    post:
      operationId: review
      summary: Which moves of this round cost points, and who was lucky?
      description: Grades every move on what its player could see, with the better move, its cost and the reason.
        The figures are estimates. It shows the cards of each hand that is given, but a `game`'s round that is still
        in play is seen from one side alone.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ReviewRequest'}
            examples:
              A knock that was missed:
                value:
                  dealer_hand: [5H, 6H, JH, QC, QD, QS, 3D, 4D, 9S, 10S]
                  non_dealer_hand: [7H, 8H, 9H, 10H, KC, KD, KS, AS, 2C, 5C]
                  first_upcard: 9C
                  moves:
                  - {action: draw, card: AC}
                  - {action: discard, card: 10H}
              From one side of a real table:
                value:
                  non_dealer_hand: [7H, 8H, 9H, 10H, KC, KD, KS, AS, 2C, 5C]
                  first_upcard: 9C
                  moves:
                  - {action: draw, card: JD}
                  - {action: discard, card: JD}
                  - {action: draw}
                  - {action: discard, card: AC}
                  - {action: take}
                  - {action: knock, card: 5C}
                  shown: [5H, 6H, JH, QC, QD, QS, 3D, 4D, 9S, 10S]
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ReviewReply'}
              examples:
                A knock that was missed:
                  value:
                    violation: null
                    outcome: null
                    decisions:
                    - move: 0
                      player: non_dealer
                      played:
                        action: draw
                        card: null
                        expected_points: 39.32
                        win_chance: null
                        deadwood: null
                        then_discard: null
                        outs: null
                        danger: null
                        undercut_chance: null
                        endings: {my_gin: 0.01, my_knock: 0.981, my_undercut: 0.003, their_gin: 0.001, their_knock: 0.002,
                          their_undercut: 0.002, no_score: 0.001}
                      best:
                        action: draw
                        card: null
                        expected_points: 39.32
                        win_chance: null
                        deadwood: null
                        then_discard: null
                        outs: null
                        danger: null
                        undercut_chance: null
                        endings: {my_gin: 0.01, my_knock: 0.981, my_undercut: 0.003, their_gin: 0.001, their_knock: 0.002,
                          their_undercut: 0.002, no_score: 0.001}
                      loss: 0.0
                      win_loss: null
                      grade: best
                      drawn: AC
                      luck: 2.47
                      explanation: []
                      position:
                        hand: [2C, 5C, KC, KD, 7H, 8H, 9H, 10H, AS, KS]
                        discard_pile: [9C]
                        opponent_known: []
                        opponent_discards: []
                        taken: null
                        stock_count: 31
                        phase: draw
                        may_take: true
                        is_dealer: false
                        opponent_threw_back: false
                        my_score: null
                        opponent_score: null
                        first_upcard: 9C
                    - move: 1
                      player: non_dealer
                      played:
                        action: discard
                        card: 10H
                        expected_points: 34.77
                        win_chance: null
                        deadwood: 9
                        then_discard: null
                        outs: [3C, AD, AH]
                        danger: 0.203
                        undercut_chance: null
                        endings: {my_gin: 0.006, my_knock: 0.974, my_undercut: 0.005, their_gin: 0.002, their_knock: 0.006,
                          their_undercut: 0.005, no_score: 0.002}
                      best:
                        action: knock
                        card: 5C
                        expected_points: 42.62
                        win_chance: null
                        deadwood: 4
                        then_discard: null
                        outs: null
                        danger: null
                        undercut_chance: 0.001
                        endings: {my_gin: 0.0, my_knock: 0.998, my_undercut: 0.0, their_gin: 0.0, their_knock: 0.0,
                          their_undercut: 0.001, no_score: 0.001}
                      loss: 7.85
                      win_loss: null
                      grade: blunder
                      drawn: null
                      luck: null
                      explanation: ['Knocking with 4 is better than playing on by discarding 10♥, by about 7.8 points.',
                        'The opponent''s deadwood is probably about 54, and a knock with 4 is undercut under 1%
                          of the time.', 'Playing on ends in gin under 1% of the time, which is not worth the wait.']
                      position:
                        hand: [AC, 2C, 5C, KC, KD, 7H, 8H, 9H, 10H, AS, KS]
                        discard_pile: [9C]
                        opponent_known: []
                        opponent_discards: []
                        taken: null
                        stock_count: 30
                        phase: discard
                        may_take: true
                        is_dealer: false
                        opponent_threw_back: false
                        my_score: null
                        opponent_score: null
                        first_upcard: 9C
                    dealer:
                      loss: 0.0
                      luck: 0.0
                      mistakes: 0
                      choices: 0
                      loss_by_kind: {draw: 0.0, discard: 0.0, knock: 0.0, layoff: 0}
                    non_dealer:
                      loss: 7.85
                      luck: 2.47
                      mistakes: 1
                      choices: 2
                      loss_by_kind: {draw: 0.0, discard: 0.0, knock: 7.85, layoff: 0}
                    explanation: [The round is not over yet., 'The non-dealer made 1 mistake in 2 choices, and gave
                        up 7.8 points.', The non-dealer drew cards worth 2.5 more than average., 'The costliest
                        move by the non-dealer was playing on by discarding 10♥, where knocking with 4 was better,
                        by about 7.8 points.', 'These figures are estimates. Each move is judged on what its player
                        could see, not on how it turned out.']
                    rules: {hand_size: 10, knock_limit: 10, upcard_sets_limit: false, ace_upcard_limit: 0, spades_double: false,
                      ace_runs: low, ace_value: 1, gin_bonus: 25, big_gin_bonus: 0, undercut_bonus: 25, tie_undercuts: false,
                      layoff_on_gin: false, target: 101, game_bonus: 0, box_bonus: 0, boxes_count_toward_target: false,
                      gin_extra_boxes: 0, undercut_extra_boxes: 0, shutout_bonus: 0, shutout_doubles: nothing, three_games: false,
                      dealer_rotation: alternate, upcard_offer: false, last_discard_knock: false, knock_bonus: 0,
                      eleven_card_deal: false, may_discard_taken: false}
                From one side of a real table:
                  value:
                    violation: null
                    outcome: knock
                    decisions:
                    - move: 0
                      player: non_dealer
                      played:
                        action: draw
                        card: null
                        expected_points: 39.32
                        win_chance: null
                        deadwood: null
                        then_discard: null
                        outs: null
                        danger: null
                        undercut_chance: null
                        endings: {my_gin: 0.01, my_knock: 0.981, my_undercut: 0.003, their_gin: 0.001, their_knock: 0.002,
                          their_undercut: 0.002, no_score: 0.001}
                      best:
                        action: draw
                        card: null
                        expected_points: 39.32
                        win_chance: null
                        deadwood: null
                        then_discard: null
                        outs: null
                        danger: null
                        undercut_chance: null
                        endings: {my_gin: 0.01, my_knock: 0.981, my_undercut: 0.003, their_gin: 0.001, their_knock: 0.002,
                          their_undercut: 0.002, no_score: 0.001}
                      loss: 0.0
                      win_loss: null
                      grade: best
                      drawn: JD
                      luck: -1.95
                      explanation: []
                      position:
                        hand: [2C, 5C, KC, KD, 7H, 8H, 9H, 10H, AS, KS]
                        discard_pile: [9C]
                        opponent_known: []
                        opponent_discards: []
                        taken: null
                        stock_count: 31
                        phase: draw
                        may_take: true
                        is_dealer: false
                        opponent_threw_back: false
                        my_score: null
                        opponent_score: null
                        first_upcard: 9C
                    - move: 1
                      player: non_dealer
                      played:
                        action: discard
                        card: JD
                        expected_points: 30.79
                        win_chance: null
                        deadwood: 8
                        then_discard: null
                        outs: []
                        danger: 0.245
                        undercut_chance: null
                        endings: {my_gin: 0.018, my_knock: 0.944, my_undercut: 0.016, their_gin: 0.005, their_knock: 0.009,
                          their_undercut: 0.005, no_score: 0.003}
                      best:
                        action: knock
                        card: JD
                        expected_points: 38.19
                        win_chance: null
                        deadwood: 8
                        then_discard: null
                        outs: null
                        danger: null
                        undercut_chance: 0.002
                        endings: {my_gin: 0.0, my_knock: 0.997, my_undercut: 0.0, their_gin: 0.0, their_knock: 0.0,
                          their_undercut: 0.002, no_score: 0.001}
                      loss: 7.4
                      win_loss: null
                      grade: blunder
                      drawn: null
                      luck: null
                      explanation: ['Knocking with 8 is better than playing on by discarding J♦, by about 7.4 points.',
                        'The opponent''s deadwood is probably about 53, and a knock with 8 is undercut under 1%
                          of the time.', 'Playing on ends in gin 2% of the time, which is not worth the wait.']
                      position:
                        hand: [2C, 5C, KC, JD, KD, 7H, 8H, 9H, 10H, AS, KS]
                        discard_pile: [9C]
                        opponent_known: []
                        opponent_discards: []
                        taken: null
                        stock_count: 30
                        phase: discard
                        may_take: true
                        is_dealer: false
                        opponent_threw_back: false
                        my_score: null
                        opponent_score: null
                        first_upcard: 9C
                    - move: 4
                      player: non_dealer
                      played:
                        action: take
                        card: AC
                        expected_points: 35.0
                        win_chance: null
                        deadwood: 4
                        then_discard: 5C
                        outs: null
                        danger: null
                        undercut_chance: null
                        endings: {my_gin: 0.0, my_knock: 0.995, my_undercut: 0.0, their_gin: 0.0, their_knock: 0.0,
                          their_undercut: 0.004, no_score: 0.001}
                      best:
                        action: take
                        card: AC
                        expected_points: 35.0
                        win_chance: null
                        deadwood: 4
                        then_discard: 5C
                        outs: null
                        danger: null
                        undercut_chance: null
                        endings: {my_gin: 0.0, my_knock: 0.995, my_undercut: 0.0, their_gin: 0.0, their_knock: 0.0,
                          their_undercut: 0.004, no_score: 0.001}
                      loss: 0.0
                      win_loss: null
                      grade: best
                      drawn: null
                      luck: null
                      explanation: []
                      position:
                        hand: [2C, 5C, KC, KD, 7H, 8H, 9H, 10H, AS, KS]
                        discard_pile: [9C, JD, AC]
                        opponent_known: []
                        opponent_discards: [AC]
                        taken: null
                        stock_count: 29
                        phase: draw
                        may_take: true
                        is_dealer: false
                        opponent_threw_back: false
                        my_score: null
                        opponent_score: null
                        first_upcard: 9C
                    - move: 5
                      player: non_dealer
                      played:
                        action: knock
                        card: 5C
                        expected_points: 35.0
                        win_chance: null
                        deadwood: 4
                        then_discard: null
                        outs: null
                        danger: null
                        undercut_chance: 0.004
                        endings: {my_gin: 0.0, my_knock: 0.995, my_undercut: 0.0, their_gin: 0.0, their_knock: 0.0,
                          their_undercut: 0.004, no_score: 0.001}
                      best:
                        action: knock
                        card: 5C
                        expected_points: 35.0
                        win_chance: null
                        deadwood: 4
                        then_discard: null
                        outs: null
                        danger: null
                        undercut_chance: 0.004
                        endings: {my_gin: 0.0, my_knock: 0.995, my_undercut: 0.0, their_gin: 0.0, their_knock: 0.0,
                          their_undercut: 0.004, no_score: 0.001}
                      loss: 0.0
                      win_loss: null
                      grade: best
                      drawn: null
                      luck: null
                      explanation: []
                      position:
                        hand: [AC, 2C, 5C, KC, KD, 7H, 8H, 9H, 10H, AS, KS]
                        discard_pile: [9C, JD]
                        opponent_known: []
                        opponent_discards: [AC]
                        taken: AC
                        stock_count: 29
                        phase: discard
                        may_take: true
                        is_dealer: false
                        opponent_threw_back: false
                        my_score: null
                        opponent_score: null
                        first_upcard: 9C
                    dealer: null
                    non_dealer:
                      loss: 7.4
                      luck: -1.95
                      mistakes: 1
                      choices: 4
                      loss_by_kind: {draw: 0.0, discard: 0.0, knock: 7.4, layoff: 0}
                    explanation: ['You knocked with 4, and scored 22.', 'You made 1 mistake in 4 choices, and gave
                        up 7.4 points.', You drew cards worth 1.9 less than average., 'The costliest move by you
                        was playing on by discarding J♦, where knocking with 8 was better, by about 7.4 points.',
                      'These figures are estimates. Each move is judged on what its player could see, not on how
                        it turned out.']
                    rules: {hand_size: 10, knock_limit: 10, upcard_sets_limit: false, ace_upcard_limit: 0, spades_double: false,
                      ace_runs: low, ace_value: 1, gin_bonus: 25, big_gin_bonus: 0, undercut_bonus: 25, tie_undercuts: false,
                      layoff_on_gin: false, target: 101, game_bonus: 0, box_bonus: 0, boxes_count_toward_target: false,
                      gin_extra_boxes: 0, undercut_extra_boxes: 0, shutout_bonus: 0, shutout_doubles: nothing, three_games: false,
                      dealer_rotation: alternate, upcard_offer: false, last_discard_knock: false, knock_bonus: 0,
                      eleven_card_deal: false, may_discard_taken: false}
        '400': {$ref: '#/components/responses/Unreadable'}
        '408': {$ref: '#/components/responses/BodyTimeout'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedEncoding'}
        '422': {$ref: '#/components/responses/Invalid'}
        '500': {$ref: '#/components/responses/Failed'}
        '503': {$ref: '#/components/responses/Busy'}
  /v1/deal:
    post:
      operationId: deal
      summary: Deal a round.
      description: A seed gives the same deal in every release. Without one, the operating system's randomness shuffles.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DealRequest'}
            examples:
              Seeded:
                value: {seed: 1}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DealReply'}
              examples:
                Seeded:
                  value:
                    dealer_hand: [10D, QD, KD, AH, 5H, 6H, 2S, 5S, 8S, QS]
                    non_dealer_hand: [AC, 4C, 8C, 3D, 5D, 9H, KH, 6S, 10S, JS]
                    first_upcard: KC
                    stock: [10C, 9S, 6D, 8D, 9D, 7S, 7C, 5C, AS, 4H, 2H, QH, AD, JC, 3H, 7H, 10H, 3S, 9C, 7D, QC,
                      4D, 4S, JD, 2C, JH, 2D, 3C, KS, 8H, 6C]
                    rules: {hand_size: 10, knock_limit: 10, upcard_sets_limit: false, ace_upcard_limit: 0, spades_double: false,
                      ace_runs: low, ace_value: 1, gin_bonus: 25, big_gin_bonus: 0, undercut_bonus: 25, tie_undercuts: false,
                      layoff_on_gin: false, target: 101, game_bonus: 0, box_bonus: 0, boxes_count_toward_target: false,
                      gin_extra_boxes: 0, undercut_extra_boxes: 0, shutout_bonus: 0, shutout_doubles: nothing, three_games: false,
                      dealer_rotation: alternate, upcard_offer: false, last_discard_knock: false, knock_bonus: 0,
                      eleven_card_deal: false, may_discard_taken: false}
        '400': {$ref: '#/components/responses/Unreadable'}
        '408': {$ref: '#/components/responses/BodyTimeout'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedEncoding'}
        '422': {$ref: '#/components/responses/Invalid'}
        '500': {$ref: '#/components/responses/Failed'}
        '503': {$ref: '#/components/responses/Busy'}
  /v1/replay:
    post:
      operationId: replay
      summary: Referee a round's moves.
      description: Plays the moves up to the first illegal one, and returns the state, the legal moves and any score.
        It is for a host that may see every card.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ReplayRequest'}
            examples:
              Take the upcard and knock:
                value:
                  dealer_hand: [5H, 6H, JH, QC, QD, QS, 3D, 4D, 9S, 10S]
                  non_dealer_hand: [7H, 8H, 9H, 10H, KC, KD, KS, AS, 2C, 5C]
                  first_upcard: AC
                  moves:
                  - {action: take}
                  - {action: knock, card: 5C}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ReplayReply'}
              examples:
                Take the upcard and knock:
                  value:
                    phase: over
                    turn: null
                    discard_pile: [5C]
                    stock_count: 31
                    draws_left: 29
                    outcome: knock
                    knocked_by: non_dealer
                    score:
                      outcome: knock
                      winner: knocker
                      points: 22
                      knocker:
                        hand: [AC, 2C, 5C, KC, KD, 7H, 8H, 9H, 10H, AS, KS]
                        melds:
                        - kind: set
                          cards: [KC, KD, KS]
                        - kind: run
                          cards: [7H, 8H, 9H, 10H]
                        unmatched: [AC, 2C, AS]
                        deadwood: 4
                        discard: 5C
                        big_gin: false
                      defender:
                        hand: [QC, 3D, 4D, QD, 5H, 6H, JH, 9S, 10S, QS]
                        melds:
                        - kind: set
                          cards: [QC, QD, QS]
                        layoffs:
                        - {card: 6H, meld: 1}
                        - {card: 5H, meld: 1}
                        - {card: JH, meld: 1}
                        unmatched: [3D, 4D, 9S, 10S]
                        deadwood: 26
                      breakdown: {difference: 22, bonus: 0, multiplier: 1}
                      knock_limit: 10
                      assumed: [knocker.melds, defender.melds, defender.layoffs]
                      explanation: ['The first upcard, A♣, changes nothing under these rules.', The knocker discards
                          5♣., The knocker lays down K♣ K♦ K♠ and 7♥ 8♥ 9♥ 10♥., 'The knocker''s unmatched A♣ 2♣
                          A♠ count 1 + 2 + 1 = 4, within the limit of 10.', The defender melds Q♣ Q♦ Q♠., 'The defender
                          lays off 6♥ and then 5♥, and J♥, all on 7♥ 8♥ 9♥ 10♥.', The defender's unmatched 3♦ 4♦
                          9♠ 10♠ count 3 + 4 + 9 + 10 = 26., 26 − 4 = 22 points to the knocker.]
                      best_defense: null
                      other_laydowns: []
                    dead_reason: null
                    violation: null
                    dealer_hand: [QC, 3D, 4D, QD, 5H, 6H, JH, 9S, 10S, QS]
                    non_dealer_hand: [AC, 2C, KC, KD, 7H, 8H, 9H, 10H, AS, KS]
                    legal_moves: []
                    position: null
                    opponent_known: null
                    rules: {hand_size: 10, knock_limit: 10, upcard_sets_limit: false, ace_upcard_limit: 0, spades_double: false,
                      ace_runs: low, ace_value: 1, gin_bonus: 25, big_gin_bonus: 0, undercut_bonus: 25, tie_undercuts: false,
                      layoff_on_gin: false, target: 101, game_bonus: 0, box_bonus: 0, boxes_count_toward_target: false,
                      gin_extra_boxes: 0, undercut_extra_boxes: 0, shutout_bonus: 0, shutout_doubles: nothing, three_games: false,
                      dealer_rotation: alternate, upcard_offer: false, last_discard_knock: false, knock_bonus: 0,
                      eleven_card_deal: false, may_discard_taken: false}
        '400': {$ref: '#/components/responses/Unreadable'}
        '408': {$ref: '#/components/responses/BodyTimeout'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedEncoding'}
        '422': {$ref: '#/components/responses/Invalid'}
        '500': {$ref: '#/components/responses/Failed'}
        '503': {$ref: '#/components/responses/Busy'}
  /v1/play:
    post:
      operationId: play
      summary: What may each player see, and what does the computer play?
      description: 'Referees the moves, plays the computer''s seat until it is the other''s turn, and gives each
        player a view. Its caller sees every card: only a view, or a violation, is safe to forward to its player.'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PlayRequest'}
            examples:
              A draw, hidden from the dealer:
                value:
                  seed: 1
                  moves:
                  - {player: non_dealer, action: draw}
                  computer: {player: dealer, level: club}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PlayReply'}
              examples:
                A draw, hidden from the dealer:
                  value:
                    moves:
                    - {action: draw, card: null, melds: null, player: non_dealer}
                    violation: null
                    views:
                      dealer:
                        phase: discard
                        turn: non_dealer
                        discard_pile: [KC]
                        stock_count: 30
                        draws_left: 28
                        outcome: null
                        knocked_by: null
                        score: null
                        dead_reason: null
                        hand: [10D, QD, KD, AH, 5H, 6H, 2S, 5S, 8S, QS]
                        melds: []
                        unmatched: [10D, QD, KD, AH, 5H, 6H, 2S, 5S, 8S, QS]
                        deadwood: 67
                        history:
                        - {player: non_dealer, action: draw, card: null}
                        legal_moves: []
                        position: null
                        knock_limit: 10
                        multiplier: 1
                        first_upcard: KC
                        opponent_known: []
                        opponent_count: 11
                        discard_choices: []
                      non_dealer:
                        phase: discard
                        turn: non_dealer
                        discard_pile: [KC]
                        stock_count: 30
                        draws_left: 28
                        outcome: null
                        knocked_by: null
                        score: null
                        dead_reason: null
                        hand: [AC, 4C, 8C, 10C, 3D, 5D, 9H, KH, 6S, 10S, JS]
                        melds: []
                        unmatched: [AC, 4C, 8C, 10C, 3D, 5D, 9H, KH, 6S, 10S, JS]
                        deadwood: 76
                        history:
                        - {player: non_dealer, action: draw, card: 10C}
                        legal_moves:
                        - {action: discard, card: KH, melds: null}
                        - {action: discard, card: JS, melds: null}
                        - {action: discard, card: 10S, melds: null}
                        - {action: discard, card: 10C, melds: null}
                        - {action: discard, card: 9H, melds: null}
                        - {action: discard, card: 8C, melds: null}
                        - {action: discard, card: 6S, melds: null}
                        - {action: discard, card: 5D, melds: null}
                        - {action: discard, card: 4C, melds: null}
                        - {action: discard, card: 3D, melds: null}
                        - {action: discard, card: AC, melds: null}
                        position:
                          hand: [AC, 4C, 8C, 10C, 3D, 5D, 9H, KH, 6S, 10S, JS]
                          discard_pile: [KC]
                          opponent_known: []
                          opponent_discards: []
                          taken: null
                          stock_count: 30
                          phase: discard
                          may_take: true
                          is_dealer: false
                          opponent_threw_back: false
                          my_score: null
                          opponent_score: null
                          first_upcard: KC
                        knock_limit: 10
                        multiplier: 1
                        first_upcard: KC
                        opponent_known: []
                        opponent_count: 10
                        discard_choices:
                        - {card: KH, deadwood: 66, can_knock: false, gin: false}
                        - {card: JS, deadwood: 66, can_knock: false, gin: false}
                        - {card: 10S, deadwood: 66, can_knock: false, gin: false}
                        - {card: 10C, deadwood: 66, can_knock: false, gin: false}
                        - {card: 9H, deadwood: 67, can_knock: false, gin: false}
                        - {card: 8C, deadwood: 68, can_knock: false, gin: false}
                        - {card: 6S, deadwood: 70, can_knock: false, gin: false}
                        - {card: 5D, deadwood: 71, can_knock: false, gin: false}
                        - {card: 4C, deadwood: 72, can_knock: false, gin: false}
                        - {card: 3D, deadwood: 73, can_knock: false, gin: false}
                        - {card: AC, deadwood: 75, can_knock: false, gin: false}
                    rules: {hand_size: 10, knock_limit: 10, upcard_sets_limit: false, ace_upcard_limit: 0, spades_double: false,
                      ace_runs: low, ace_value: 1, gin_bonus: 25, big_gin_bonus: 0, undercut_bonus: 25, tie_undercuts: false,
                      layoff_on_gin: false, target: 101, game_bonus: 0, box_bonus: 0, boxes_count_toward_target: false,
                      gin_extra_boxes: 0, undercut_extra_boxes: 0, shutout_bonus: 0, shutout_doubles: nothing, three_games: false,
                      dealer_rotation: alternate, upcard_offer: false, last_discard_knock: false, knock_bonus: 0,
                      eleven_card_deal: false, may_discard_taken: false}
        '400': {$ref: '#/components/responses/Unreadable'}
        '408': {$ref: '#/components/responses/BodyTimeout'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedEncoding'}
        '422': {$ref: '#/components/responses/Invalid'}
        '500': {$ref: '#/components/responses/Failed'}
        '503': {$ref: '#/components/responses/Busy'}
  /v1/play/game:
    post:
      operationId: play_game
      summary: Host a whole game, at one call a move.
      description: 'Takes a game''s record and one move, plays the computer''s reply, keeps the score sheet, and
        gives each player a view. The record holds every card: only a view, the sheet or a violation is safe to
        forward.'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PlayGameRequest'}
            examples:
              A new game, and its first move:
                value:
                  players: [North, South]
                  first_dealer_name: South
                  computer: {name: South, level: club}
                  seed: 1
                  move: {name: North, action: draw}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PlayGameReply'}
              examples:
                A new game, and its first move:
                  value:
                    record:
                      players: [North, South]
                      version: 1
                      first_dealer_name: South
                      rules: {hand_size: 10, knock_limit: 10, upcard_sets_limit: false, ace_upcard_limit: 0, spades_double: false,
                        ace_runs: low, ace_value: 1, gin_bonus: 25, big_gin_bonus: 0, undercut_bonus: 25, tie_undercuts: false,
                        layoff_on_gin: false, target: 101, game_bonus: 0, box_bonus: 0, boxes_count_toward_target: false,
                        gin_extra_boxes: 0, undercut_extra_boxes: 0, shutout_bonus: 0, shutout_doubles: nothing,
                        three_games: false, dealer_rotation: alternate, upcard_offer: false, last_discard_knock: false,
                        knock_bonus: 0, eleven_card_deal: false, may_discard_taken: false}
                      computer: {name: South, level: club}
                      seed: 1
                      rounds:
                      - seed: 5634208162098055
                        dealer_hand: null
                        non_dealer_hand: null
                        first_upcard: null
                        stock: null
                        dealer_name: South
                        moves:
                        - {action: draw, card: null, melds: null, player: non_dealer}
                        result: null
                      resigned_name: null
                    views:
                    - name: North
                      seat: non_dealer
                      view:
                        phase: discard
                        turn: non_dealer
                        discard_pile: [6H]
                        stock_count: 30
                        draws_left: 28
                        outcome: null
                        knocked_by: null
                        score: null
                        dead_reason: null
                        hand: [2C, 6C, QC, KC, 10D, QD, 10H, JH, 3S, 7S, 10S]
                        melds:
                        - kind: set
                          cards: [10D, 10H, 10S]
                        unmatched: [2C, 6C, QC, KC, QD, JH, 3S, 7S]
                        deadwood: 58
                        history:
                        - {player: non_dealer, action: draw, card: KC}
                        legal_moves:
                        - {action: discard, card: KC, melds: null}
                        - {action: discard, card: QD, melds: null}
                        - {action: discard, card: QC, melds: null}
                        - {action: discard, card: JH, melds: null}
                        - {action: discard, card: 7S, melds: null}
                        - {action: discard, card: 6C, melds: null}
                        - {action: discard, card: 3S, melds: null}
                        - {action: discard, card: 2C, melds: null}
                        - {action: discard, card: 10S, melds: null}
                        - {action: discard, card: 10H, melds: null}
                        - {action: discard, card: 10D, melds: null}
                        position:
                          hand: [2C, 6C, QC, KC, 10D, QD, 10H, JH, 3S, 7S, 10S]
                          discard_pile: [6H]
                          opponent_known: []
                          opponent_discards: []
                          taken: null
                          stock_count: 30
                          phase: discard
                          may_take: true
                          is_dealer: false
                          opponent_threw_back: false
                          my_score: 0
                          opponent_score: 0
                          first_upcard: 6H
                        knock_limit: 10
                        multiplier: 1
                        first_upcard: 6H
                        opponent_known: []
                        opponent_count: 10
                        discard_choices:
                        - {card: KC, deadwood: 48, can_knock: false, gin: false}
                        - {card: QD, deadwood: 48, can_knock: false, gin: false}
                        - {card: QC, deadwood: 48, can_knock: false, gin: false}
                        - {card: JH, deadwood: 48, can_knock: false, gin: false}
                        - {card: 7S, deadwood: 51, can_knock: false, gin: false}
                        - {card: 6C, deadwood: 52, can_knock: false, gin: false}
                        - {card: 3S, deadwood: 55, can_knock: false, gin: false}
                        - {card: 2C, deadwood: 56, can_knock: false, gin: false}
                        - {card: 10S, deadwood: 78, can_knock: false, gin: false}
                        - {card: 10H, deadwood: 78, can_knock: false, gin: false}
                        - {card: 10D, deadwood: 78, can_knock: false, gin: false}
                    - name: South
                      seat: dealer
                      view:
                        phase: discard
                        turn: non_dealer
                        discard_pile: [6H]
                        stock_count: 30
                        draws_left: 28
                        outcome: null
                        knocked_by: null
                        score: null
                        dead_reason: null
                        hand: [AC, 7C, JC, AD, 5D, 3H, 4H, QH, KH, 8S]
                        melds: []
                        unmatched: [AC, 7C, JC, AD, 5D, 3H, 4H, QH, KH, 8S]
                        deadwood: 59
                        history:
                        - {player: non_dealer, action: draw, card: null}
                        legal_moves: []
                        position: null
                        knock_limit: 10
                        multiplier: 1
                        first_upcard: 6H
                        opponent_known: []
                        opponent_count: 11
                        discard_choices: []
                    violation: null
                    sheet:
                      finished: false
                      next_dealer_name: South
                      rounds: []
                      games:
                      - finished: false
                        winner_name: null
                        margin: null
                        players:
                        - {name: North, points: 0, boxes: 0, box_bonus: 0, game_bonus: 0, shutout_bonus: 0, total: 0,
                          shutout_owed: 0}
                        - {name: South, points: 0, boxes: 0, box_bonus: 0, game_bonus: 0, shutout_bonus: 0, total: 0,
                          shutout_owed: 0}
                        running: []
                        debts: []
                      explanation: ['In the game, the score is 0 for North and 0 for South; the first to reach 101
                          wins.', South will deal next.]
                      next_idle_name: null
                      warnings: []
                      id: null
                      date: null
                      rules: {hand_size: 10, knock_limit: 10, upcard_sets_limit: false, ace_upcard_limit: 0, spades_double: false,
                        ace_runs: low, ace_value: 1, gin_bonus: 25, big_gin_bonus: 0, undercut_bonus: 25, tie_undercuts: false,
                        layoff_on_gin: false, target: 101, game_bonus: 0, box_bonus: 0, boxes_count_toward_target: false,
                        gin_extra_boxes: 0, undercut_extra_boxes: 0, shutout_bonus: 0, shutout_doubles: nothing,
                        three_games: false, dealer_rotation: alternate, upcard_offer: false, last_discard_knock: false,
                        knock_bonus: 0, eleven_card_deal: false, may_discard_taken: false}
                    finished: false
                    rules: {hand_size: 10, knock_limit: 10, upcard_sets_limit: false, ace_upcard_limit: 0, spades_double: false,
                      ace_runs: low, ace_value: 1, gin_bonus: 25, big_gin_bonus: 0, undercut_bonus: 25, tie_undercuts: false,
                      layoff_on_gin: false, target: 101, game_bonus: 0, box_bonus: 0, boxes_count_toward_target: false,
                      gin_extra_boxes: 0, undercut_extra_boxes: 0, shutout_bonus: 0, shutout_doubles: nothing, three_games: false,
                      dealer_rotation: alternate, upcard_offer: false, last_discard_knock: false, knock_bonus: 0,
                      eleven_card_deal: false, may_discard_taken: false}
        '400': {$ref: '#/components/responses/Unreadable'}
        '408': {$ref: '#/components/responses/BodyTimeout'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedEncoding'}
        '422': {$ref: '#/components/responses/Invalid'}
        '500': {$ref: '#/components/responses/Failed'}
        '503': {$ref: '#/components/responses/Busy'}
  /v1/photo:
    post:
      operationId: photo
      summary: Which cards are in this photo?
      description: Reads the rank and suit in each card's corner, so the cards may be fanned, overlapped and turned
        any way. The photo is a JPEG, PNG or WebP image of up to 20 MiB and 50 megapixels (13 for WebP), and is
        kept nowhere.
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema: {type: string, format: binary}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PhotoReply'}
        '400': {$ref: '#/components/responses/Unreadable'}
        '408': {$ref: '#/components/responses/BodyTimeout'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/UnsupportedEncoding'}
        '422': {$ref: '#/components/responses/Invalid'}
        '500': {$ref: '#/components/responses/Failed'}
        '501': {$ref: '#/components/responses/NotInstalled'}
        '503': {$ref: '#/components/responses/Busy'}
  /v1/rules:
    get:
      operationId: rules
      summary: List the presets and options.
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RulesReply'}
              example:
                default: standard
                presets:
                  standard:
                    description: Knock with 10 or less; gin and undercut pay 25; a tie scores nothing; the first
                      past 100 wins.
                    rules: {hand_size: 10, knock_limit: 10, upcard_sets_limit: false, ace_upcard_limit: 0, spades_double: false,
                      ace_runs: low, ace_value: 1, gin_bonus: 25, big_gin_bonus: 0, undercut_bonus: 25, tie_undercuts: false,
                      layoff_on_gin: false, target: 101, game_bonus: 0, box_bonus: 0, boxes_count_toward_target: false,
                      gin_extra_boxes: 0, undercut_extra_boxes: 0, shutout_bonus: 0, shutout_doubles: nothing, three_games: false,
                      dealer_rotation: alternate, upcard_offer: false, last_discard_knock: false, knock_bonus: 0,
                      eleven_card_deal: false, may_discard_taken: false}
                  classic:
                    description: Gin pays 20 and an undercut 10; game to 100, with game, box and shutout bonuses;
                      the winner deals.
                    rules: {hand_size: 10, knock_limit: 10, upcard_sets_limit: false, ace_upcard_limit: 0, spades_double: false,
                      ace_runs: low, ace_value: 1, gin_bonus: 20, big_gin_bonus: 0, undercut_bonus: 10, tie_undercuts: true,
                      layoff_on_gin: false, target: 100, game_bonus: 100, box_bonus: 20, boxes_count_toward_target: false,
                      gin_extra_boxes: 0, undercut_extra_boxes: 0, shutout_bonus: 100, shutout_doubles: nothing,
                      three_games: false, dealer_rotation: winner, upcard_offer: true, last_discard_knock: false,
                      knock_bonus: 0, eleven_card_deal: false, may_discard_taken: false}
                  modern:
                    description: Gin and undercut pay 25 and big gin 31; game to 100, with game and box bonuses;
                      a shutout doubles.
                    rules: {hand_size: 10, knock_limit: 10, upcard_sets_limit: false, ace_upcard_limit: 0, spades_double: false,
                      ace_runs: low, ace_value: 1, gin_bonus: 25, big_gin_bonus: 31, undercut_bonus: 25, tie_undercuts: true,
                      layoff_on_gin: false, target: 100, game_bonus: 100, box_bonus: 25, boxes_count_toward_target: false,
                      gin_extra_boxes: 0, undercut_extra_boxes: 0, shutout_bonus: 0, shutout_doubles: points, three_games: false,
                      dealer_rotation: alternate, upcard_offer: true, last_discard_knock: false, knock_bonus: 0,
                      eleven_card_deal: false, may_discard_taken: false}
                  oklahoma:
                    description: As modern, but the first upcard sets the knock limit, a spade doubles the round,
                      and game is 150.
                    rules: {hand_size: 10, knock_limit: 10, upcard_sets_limit: true, ace_upcard_limit: 0, spades_double: true,
                      ace_runs: low, ace_value: 1, gin_bonus: 25, big_gin_bonus: 31, undercut_bonus: 25, tie_undercuts: true,
                      layoff_on_gin: false, target: 150, game_bonus: 100, box_bonus: 25, boxes_count_toward_target: false,
                      gin_extra_boxes: 0, undercut_extra_boxes: 0, shutout_bonus: 0, shutout_doubles: points, three_games: false,
                      dealer_rotation: alternate, upcard_offer: true, last_discard_knock: false, knock_bonus: 0,
                      eleven_card_deal: false, may_discard_taken: false}
                  hollywood:
                    description: As modern, with three games scored at once.
                    rules: {hand_size: 10, knock_limit: 10, upcard_sets_limit: false, ace_upcard_limit: 0, spades_double: false,
                      ace_runs: low, ace_value: 1, gin_bonus: 25, big_gin_bonus: 31, undercut_bonus: 25, tie_undercuts: true,
                      layoff_on_gin: false, target: 100, game_bonus: 100, box_bonus: 25, boxes_count_toward_target: false,
                      gin_extra_boxes: 0, undercut_extra_boxes: 0, shutout_bonus: 0, shutout_doubles: points, three_games: true,
                      dealer_rotation: alternate, upcard_offer: true, last_discard_knock: false, knock_bonus: 0,
                      eleven_card_deal: false, may_discard_taken: false}
                  straight:
                    description: As modern, but only gin goes out.
                    rules: {hand_size: 10, knock_limit: 0, upcard_sets_limit: false, ace_upcard_limit: 0, spades_double: false,
                      ace_runs: low, ace_value: 1, gin_bonus: 25, big_gin_bonus: 31, undercut_bonus: 25, tie_undercuts: true,
                      layoff_on_gin: false, target: 100, game_bonus: 100, box_bonus: 25, boxes_count_toward_target: false,
                      gin_extra_boxes: 0, undercut_extra_boxes: 0, shutout_bonus: 0, shutout_doubles: points, three_games: false,
                      dealer_rotation: alternate, upcard_offer: true, last_discard_knock: false, knock_bonus: 0,
                      eleven_card_deal: false, may_discard_taken: false}
                  eaai:
                    description: 'The EAAI research challenge: a tie undercuts, and game is 100 with no bonuses.'
                    rules: {hand_size: 10, knock_limit: 10, upcard_sets_limit: false, ace_upcard_limit: 0, spades_double: false,
                      ace_runs: low, ace_value: 1, gin_bonus: 25, big_gin_bonus: 0, undercut_bonus: 25, tie_undercuts: true,
                      layoff_on_gin: false, target: 100, game_bonus: 0, box_bonus: 0, boxes_count_toward_target: false,
                      gin_extra_boxes: 0, undercut_extra_boxes: 0, shutout_bonus: 0, shutout_doubles: nothing, three_games: false,
                      dealer_rotation: alternate, upcard_offer: true, last_discard_knock: false, knock_bonus: 0,
                      eleven_card_deal: false, may_discard_taken: false}
                options:
                - {name: hand_size, kind: integer, label: Hand size, description: The cards dealt to each player.,
                  minimum: 7, maximum: 10, choices: null}
                - {name: knock_limit, kind: integer, label: Knock limit, description: The most deadwood that may
                    knock; 0 means gin only., minimum: 0, maximum: 25, choices: null}
                - {name: upcard_sets_limit, kind: boolean, label: Upcard sets the limit, description: The first
                    upcard's value also caps the knock limit., minimum: null, maximum: null, choices: null}
                - {name: ace_upcard_limit, kind: integer, label: Limit on an ace upcard, description: That cap when
                    the first upcard is an ace., minimum: 0, maximum: 1, choices: null}
                - {name: spades_double, kind: boolean, label: Spades double, description: 'A spade first upcard
                    doubles the round''s points, bonus included, and its extra boxes.', minimum: null, maximum: null,
                  choices: null}
                - name: ace_runs
                  kind: choice
                  label: Aces in runs
                  description: Low allows A-2-3; high or low adds Q-K-A; around adds K-A-2 too.
                  minimum: null
                  maximum: null
                  choices: [low, high_low, around]
                - {name: ace_value, kind: integer, label: Ace value, description: What an unmatched ace counts.,
                  minimum: 1, maximum: 15, choices: null}
                - {name: gin_bonus, kind: integer, label: Gin bonus, description: Added to the defender's deadwood
                    on gin., minimum: 0, maximum: 10000, choices: null}
                - {name: big_gin_bonus, kind: integer, label: Big gin bonus, description: Replaces the gin bonus
                    when all 11 cards meld; 0 means that big gin is not played., minimum: 0, maximum: 10000, choices: null}
                - {name: undercut_bonus, kind: integer, label: Undercut bonus, description: Added to the difference
                    when the defender undercuts., minimum: 0, maximum: 10000, choices: null}
                - {name: tie_undercuts, kind: boolean, label: A tie undercuts, description: Equal deadwood is an
                    undercut; otherwise nobody scores., minimum: null, maximum: null, choices: null}
                - {name: layoff_on_gin, kind: boolean, label: Layoffs against gin, description: The defender may
                    lay off against gin; the gin stands., minimum: null, maximum: null, choices: null}
                - {name: target, kind: integer, label: Target, description: The game ends at this score or more;
                    0 means that it has no end., minimum: 0, maximum: 100000, choices: null}
                - {name: game_bonus, kind: integer, label: Game bonus, description: To the player who reaches the
                    target., minimum: 0, maximum: 10000, choices: null}
                - {name: box_bonus, kind: integer, label: Box bonus, description: 'For each box, to both players
                    at the end. A round won is one box.', minimum: 0, maximum: 10000, choices: null}
                - {name: boxes_count_toward_target, kind: boolean, label: Boxes count toward the target, description: Box
                    bonuses are credited at once., minimum: null, maximum: null, choices: null}
                - {name: gin_extra_boxes, kind: integer, label: Extra boxes for gin, description: Boxes added for
                    gin or big gin., minimum: 0, maximum: 10, choices: null}
                - {name: undercut_extra_boxes, kind: integer, label: Extra boxes for an undercut, description: Boxes
                    added for an undercut., minimum: 0, maximum: 10, choices: null}
                - {name: shutout_bonus, kind: integer, label: Shutout bonus, description: Added when the loser of
                    the game has no points., minimum: 0, maximum: 10000, choices: null}
                - name: shutout_doubles
                  kind: choice
                  label: A shutout doubles
                  description: What a shutout pays a second time; everything is the points, the game bonus and the
                    box bonus.
                  minimum: null
                  maximum: null
                  choices: [nothing, points, points_and_game_bonus, everything]
                - {name: three_games, kind: boolean, label: Three games at once, description: 'Hollywood scoring:
                    wins enter up to three games.', minimum: null, maximum: null, choices: null}
                - name: dealer_rotation
                  kind: choice
                  label: Next dealer
                  description: Who deals after a round that somebody won.
                  minimum: null
                  maximum: null
                  choices: [alternate, winner, loser]
                - {name: upcard_offer, kind: boolean, label: Upcard offer, description: 'The first upcard is offered
                    to the non-dealer, then the dealer, before any draw.', minimum: null, maximum: null, choices: null}
                - {name: last_discard_knock, kind: boolean, label: Knock on the last discard, description: 'With
                    two cards left in the stock, the last discard may still be taken to knock.', minimum: null,
                  maximum: null, choices: null}
                - {name: knock_bonus, kind: integer, label: Knock bonus, description: Added to the difference when
                    a knock that is not gin wins., minimum: 0, maximum: 10000, choices: null}
                - {name: eleven_card_deal, kind: boolean, label: Eleven-card deal, description: The non-dealer is
                    dealt eleven cards and discards first; no card starts the pile., minimum: null, maximum: null,
                  choices: null}
                - {name: may_discard_taken, kind: boolean, label: Throwing back, description: 'The card just taken
                    may be thrown back; if both players do so in turn, the hand is dead.', minimum: null, maximum: null,
                  choices: null}
        '500': {$ref: '#/components/responses/Failed'}
  /healthz:
    get:
      operationId: health
      summary: Is the service up?
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Health'}
              example: {status: ok, version: 1.3.0}
        '500': {$ref: '#/components/responses/Failed'}
components:
  schemas:
    Fault:
      description: 'One thing wrong with the input: `detail` is for people, `code` and `params` for programs.'
      type: object
      properties:
        code: {type: string, description: 'What is wrong, such as `invalid_card`. Codes are stable, and later releases
            may add more.'}
        pointer: {type: string, description: A JSON Pointer to the place in the request; empty for the request as
            a whole.}
        detail: {type: string, description: 'The cause and the fix, in a sentence.'}
        params:
          type: object
          description: The facts in `detail`, for an app that writes its own message.
          additionalProperties: {}
      required: [code, detail, params, pointer]
    Problem:
      description: Why a request was refused.
      type: object
      properties:
        title: {type: string, description: The kind of problem.}
        status: {type: integer, description: The HTTP status.}
        detail: {type: string, description: The first fault's sentence.}
        errors:
          type: array
          description: The independent faults, 20 at most.
          items: {$ref: '#/components/schemas/Fault'}
      required: [detail, errors, status, title]
    RulesRequest:
      description: A preset, and any rules that differ from it. Replies use this too, and may add fields.
      type: object
      properties:
        preset:
          type: string
          description: The rules to start from; `standard` if left out.
          enum: [standard, classic, modern, oklahoma, hollywood, straight, eaai]
        hand_size: {type: integer, description: The cards dealt to each player., minimum: 7, maximum: 10}
        knock_limit: {type: integer, description: The most deadwood that may knock; 0 means gin only., minimum: 0,
          maximum: 25}
        upcard_sets_limit: {type: boolean, description: The first upcard's value also caps the knock limit.}
        ace_upcard_limit: {type: integer, description: That cap when the first upcard is an ace., minimum: 0, maximum: 1}
        spades_double: {type: boolean, description: 'A spade first upcard doubles the round''s points, bonus included,
            and its extra boxes.'}
        ace_runs:
          type: string
          description: Low allows A-2-3; high or low adds Q-K-A; around adds K-A-2 too.
          enum: [low, high_low, around]
        ace_value: {type: integer, description: What an unmatched ace counts., minimum: 1, maximum: 15}
        gin_bonus: {type: integer, description: Added to the defender's deadwood on gin., minimum: 0, maximum: 10000}
        big_gin_bonus: {type: integer, description: Replaces the gin bonus when all 11 cards meld; 0 means that
            big gin is not played., minimum: 0, maximum: 10000}
        undercut_bonus: {type: integer, description: Added to the difference when the defender undercuts., minimum: 0,
          maximum: 10000}
        tie_undercuts: {type: boolean, description: Equal deadwood is an undercut; otherwise nobody scores.}
        layoff_on_gin: {type: boolean, description: The defender may lay off against gin; the gin stands.}
        target: {type: integer, description: The game ends at this score or more; 0 means that it has no end., minimum: 0,
          maximum: 100000}
        game_bonus: {type: integer, description: To the player who reaches the target., minimum: 0, maximum: 10000}
        box_bonus: {type: integer, description: 'For each box, to both players at the end. A round won is one box.',
          minimum: 0, maximum: 10000}
        boxes_count_toward_target: {type: boolean, description: Box bonuses are credited at once.}
        gin_extra_boxes: {type: integer, description: Boxes added for gin or big gin., minimum: 0, maximum: 10}
        undercut_extra_boxes: {type: integer, description: Boxes added for an undercut., minimum: 0, maximum: 10}
        shutout_bonus: {type: integer, description: Added when the loser of the game has no points., minimum: 0,
          maximum: 10000}
        shutout_doubles:
          type: string
          description: What a shutout pays a second time; everything is the points, the game bonus and the box bonus.
          enum: [nothing, points, points_and_game_bonus, everything]
        three_games: {type: boolean, description: 'Hollywood scoring: wins enter up to three games.'}
        dealer_rotation:
          type: string
          description: Who deals after a round that somebody won.
          enum: [alternate, winner, loser]
        upcard_offer: {type: boolean, description: 'The first upcard is offered to the non-dealer, then the dealer,
            before any draw.'}
        last_discard_knock: {type: boolean, description: 'With two cards left in the stock, the last discard may
            still be taken to knock.'}
        knock_bonus: {type: integer, description: Added to the difference when a knock that is not gin wins., minimum: 0,
          maximum: 10000}
        eleven_card_deal: {type: boolean, description: The non-dealer is dealt eleven cards and discards first;
            no card starts the pile.}
        may_discard_taken: {type: boolean, description: 'The card just taken may be thrown back; if both players
            do so in turn, the hand is dead.'}
    AnalyzeRequest:
      type: object
      properties:
        hand:
          type: array
          description: Ten cards, or eleven before the discard.
          maxItems: 52
          items: {type: string}
        first_upcard: {type: string, description: The card turned up at the deal. Needed only under `upcard_sets_limit`
            or `spades_double`.}
        taken: {type: string, description: 'The card just taken from the discard pile, which most rules keep in
            the hand.'}
        rules: {description: The table's rules; the preset `standard` if left out., $ref: '#/components/schemas/RulesRequest'}
      required: [hand]
      additionalProperties: false
    Discard:
      type: object
      properties:
        card: {type: string, description: The card thrown.}
        deadwood: {type: integer, description: The least deadwood of the cards kept.}
        can_knock: {type: boolean, description: Whether that is within the knock limit.}
        gin: {type: boolean, description: Whether that is 0.}
      required: [can_knock, card, deadwood, gin]
    Alternative:
      type: object
      properties:
        melds:
          type: array
          description: The melds of this arrangement.
          items: {$ref: '#/components/schemas/MeldRequest'}
        unmatched:
          type: array
          description: The cards that it leaves over.
          items: {type: string}
        layoff_openings:
          type: array
          description: The cards that could be put straight onto its melds.
          items: {type: string}
      required: [layoff_openings, melds, unmatched]
    AnalyzeReply:
      description: A hand at its best. With eleven cards, it describes the ten kept after the best discard.
      type: object
      properties:
        hand:
          type: array
          description: All the cards sent, in list order.
          items: {type: string}
        melds:
          type: array
          description: The melds that leave the least deadwood; among equals, those with the fewest openings.
          items: {$ref: '#/components/schemas/MeldRequest'}
        unmatched:
          type: array
          description: The cards kept and not melded.
          items: {type: string}
        deadwood: {type: integer, description: What the unmatched cards count.}
        knock_limit: {type: integer, description: The most deadwood that may knock in this round.}
        can_knock: {type: boolean, description: Whether the deadwood is within that limit.}
        gin: {type: boolean, description: Whether there is no deadwood. True on big gin too.}
        big_gin: {type: boolean, description: 'Whether all eleven cards meld, under rules that play big gin.'}
        discard:
          type: [string, 'null']
          description: The best discard; null with ten cards, or on big gin.
        discards:
          type: array
          description: 'Every permitted discard: least deadwood, then higher rank, then spades to clubs.'
          items: {$ref: '#/components/schemas/Discard'}
        layoff_openings:
          type: array
          description: The cards outside the hand that the opponent could put straight onto these melds.
          items: {type: string}
        alternatives:
          type: array
          description: The other arrangements with the same deadwood.
          items: {$ref: '#/components/schemas/Alternative'}
        explanation:
          type: array
          description: The working, as sentences to read aloud. Later releases may reword them.
          items: {type: string}
        rules: {description: The whole rule set as applied., $ref: '#/components/schemas/RulesRequest'}
      required: [alternatives, big_gin, can_knock, deadwood, discard, discards, explanation, gin, hand, knock_limit,
        layoff_openings, melds, rules, unmatched]
    BatchHandRequest:
      description: A hand to analyze, without the rules.
      type: object
      properties:
        hand:
          type: array
          description: Ten cards, or eleven before the discard.
          maxItems: 52
          items: {type: string}
        first_upcard: {type: string, description: The card turned up at the deal. Needed only under `upcard_sets_limit`
            or `spades_double`.}
        taken: {type: string, description: 'The card just taken from the discard pile, which most rules keep in
            the hand.'}
      required: [hand]
      additionalProperties: false
    BatchRequest:
      type: object
      properties:
        hands:
          type: array
          description: The hands to analyze. A hand's cards alone are accepted too.
          maxItems: 1000
          items: {$ref: '#/components/schemas/BatchHandRequest'}
        rules: {description: The table's rules; the preset `standard` if left out., $ref: '#/components/schemas/RulesRequest'}
      required: [hands]
      additionalProperties: false
    Analysis:
      description: A hand at its best. With eleven cards, it describes the ten kept after the best discard.
      type: object
      properties:
        hand:
          type: array
          description: All the cards sent, in list order.
          items: {type: string}
        melds:
          type: array
          description: The melds that leave the least deadwood; among equals, those with the fewest openings.
          items: {$ref: '#/components/schemas/MeldRequest'}
        unmatched:
          type: array
          description: The cards kept and not melded.
          items: {type: string}
        deadwood: {type: integer, description: What the unmatched cards count.}
        knock_limit: {type: integer, description: The most deadwood that may knock in this round.}
        can_knock: {type: boolean, description: Whether the deadwood is within that limit.}
        gin: {type: boolean, description: Whether there is no deadwood. True on big gin too.}
        big_gin: {type: boolean, description: 'Whether all eleven cards meld, under rules that play big gin.'}
        discard:
          type: [string, 'null']
          description: The best discard; null with ten cards, or on big gin.
        discards:
          type: array
          description: 'Every permitted discard: least deadwood, then higher rank, then spades to clubs.'
          items: {$ref: '#/components/schemas/Discard'}
        layoff_openings:
          type: array
          description: The cards outside the hand that the opponent could put straight onto these melds.
          items: {type: string}
        alternatives:
          type: array
          description: The other arrangements with the same deadwood.
          items: {$ref: '#/components/schemas/Alternative'}
        explanation:
          type: array
          description: The working, as sentences to read aloud. Later releases may reword them.
          items: {type: string}
      required: [alternatives, big_gin, can_knock, deadwood, discard, discards, explanation, gin, hand, knock_limit,
        layoff_openings, melds, unmatched]
    BatchResult:
      type: object
      properties:
        analysis:
          description: The hand's analysis; null if it was refused.
          anyOf:
          - {$ref: '#/components/schemas/Analysis'}
          - {type: 'null'}
        errors:
          type: [array, 'null']
          description: Why it was refused, in up to 3 faults; or null.
          items: {$ref: '#/components/schemas/Fault'}
      required: [analysis, errors]
    BatchReply:
      type: object
      properties:
        results:
          type: array
          description: One for each hand, in order.
          items: {$ref: '#/components/schemas/BatchResult'}
        rules: {description: The whole rule set as applied., $ref: '#/components/schemas/RulesRequest'}
      required: [results, rules]
    MeldRequest:
      description: A meld as laid. Its cards alone are accepted too, and `type` for `kind`. Replies use this too,
        and may add fields.
      type: object
      properties:
        cards:
          type: array
          description: Three cards or more, in any order.
          maxItems: 52
          items: {type: string}
        kind:
          type: string
          description: Checked against the cards, if given.
          enum: [run, set]
      required: [cards]
    LayoffsRequest:
      type: object
      properties:
        melds:
          type: array
          description: The knocker's melds, as laid. Ten cards or more are gin.
          maxItems: 3
          items: {$ref: '#/components/schemas/MeldRequest'}
        hand:
          type: array
          description: 'The defender''s cards: the whole hand, or only some of it, such as the unmatched ones.'
          maxItems: 52
          items: {type: string}
        rules: {description: The table's rules; the preset `standard` if left out., $ref: '#/components/schemas/RulesRequest'}
      required: [hand, melds]
      additionalProperties: false
    LayoffOption:
      type: object
      properties:
        card: {type: string, description: The defender's card.}
        meld: {type: integer, description: The index of the meld that takes it.}
        after:
          type: array
          description: The cards that must go on first, in order.
          items: {type: string}
      required: [after, card, meld]
    LayoffsReply:
      type: object
      properties:
        melds:
          type: array
          description: The knocker's melds, in the order given.
          items: {$ref: '#/components/schemas/MeldRequest'}
        options:
          type: array
          description: Every card that can be laid off. One that fits two melds appears twice.
          items: {$ref: '#/components/schemas/LayoffOption'}
        best: {description: 'The melds and layoffs with the least deadwood; among equals, the fewest layoffs.',
          $ref: '#/components/schemas/DefenderRequest'}
        deadwood_without_layoffs: {type: integer, description: The defender's least deadwood with no layoffs.}
        explanation:
          type: array
          description: The working, as sentences to read aloud. Later releases may reword them.
          items: {type: string}
        rules: {description: The whole rule set as applied., $ref: '#/components/schemas/RulesRequest'}
      required: [best, deadwood_without_layoffs, explanation, melds, options, rules]
    DrawsRequest:
      type: object
      properties:
        hand:
          type: array
          description: Ten cards, before the draw.
          maxItems: 52
          items: {type: string}
        top_discard: {type: string, description: The face-up card that may be taken.}
        seen:
          description: Cards known not to be in the stock.
          maxItems: 52
          anyOf:
          - {$ref: '#/components/schemas/CardList'}
          - {type: 'null'}
        first_upcard: {type: string, description: The card turned up at the deal. It counts as seen.}
        rules: {description: The table's rules; the preset `standard` if left out., $ref: '#/components/schemas/RulesRequest'}
      required: [hand]
      additionalProperties: false
    Take:
      type: object
      properties:
        deadwood: {type: integer, description: The deadwood after taking the card and making the best other discard.}
        discard:
          type: [string, 'null']
          description: That discard; null on big gin.
        can_knock: {type: boolean, description: Whether the hand could then knock.}
        gin: {type: boolean, description: Whether it would be gin.}
      required: [can_knock, deadwood, discard, gin]
    Draw:
      type: object
      properties:
        card: {type: string, description: The card drawn.}
        deadwood: {type: integer, description: The deadwood after the best discard.}
        discard:
          type: [string, 'null']
          description: That discard; null on big gin.
      required: [card, deadwood, discard]
    Stock:
      type: object
      properties:
        unseen: {type: integer, description: 'How many cards could be drawn, each as likely as any other.'}
        expected_deadwood: {type: number, description: The mean deadwood after one draw and the best discard.}
        knock_cards:
          type: array
          description: The draws after which the hand may knock, those for gin included.
          items: {type: string}
        gin_cards:
          type: array
          description: The draws that give gin.
          items: {type: string}
        knock_chance: {type: number, description: 'The chance of a card that lets the hand knock, from 0 to 1.'}
        gin_chance: {type: number, description: 'The chance of gin, from 0 to 1.'}
        improving:
          type: array
          description: The draws that lower the deadwood, in list order.
          items: {$ref: '#/components/schemas/Draw'}
      required: [expected_deadwood, gin_cards, gin_chance, improving, knock_cards, knock_chance, unseen]
    DrawsReply:
      type: object
      properties:
        deadwood: {type: integer, description: The hand's deadwood now.}
        take:
          description: What the face-up card does; null without `top_discard`.
          anyOf:
          - {$ref: '#/components/schemas/Take'}
          - {type: 'null'}
        stock: {description: What a draw from the stock may do., $ref: '#/components/schemas/Stock'}
        lower_deadwood:
          description: Which leaves less deadwood on average; null if equal, or without `top_discard`.
          anyOf:
          - {$ref: '#/components/schemas/Source'}
          - {type: 'null'}
        explanation:
          type: array
          description: The working, as sentences to read aloud. Later releases may reword them.
          items: {type: string}
        rules: {description: The whole rule set as applied., $ref: '#/components/schemas/RulesRequest'}
      required: [deadwood, explanation, lower_deadwood, rules, stock, take]
    CardsRequest:
      type: object
      properties:
        cards:
          type: array
          description: Cards in any spelling, as a list or one string.
          maxItems: 1000
          items: {type: string}
        rules: {description: The table's rules; the preset `standard` if left out., $ref: '#/components/schemas/RulesRequest'}
      required: [cards]
      additionalProperties: false
    CardsReply:
      type: object
      properties:
        cards:
          type: array
          description: The cards that could be read, in the order written, with any repeats.
          items: {type: string}
        errors:
          type: array
          description: The faults among the cards, 20 at most; empty if there are none.
          items: {$ref: '#/components/schemas/Fault'}
        rules: {description: The whole rule set as applied., $ref: '#/components/schemas/RulesRequest'}
      required: [cards, errors, rules]
    KnockerRequest:
      description: 'The player who went out: a `hand`, or only a count of `deadwood`. Either alone is accepted too.
        Replies use this too, and may add fields.'
      type: object
      properties:
        hand:
          description: Ten cards, or eleven with the discard.
          maxItems: 52
          anyOf:
          - {$ref: '#/components/schemas/CardList'}
          - {type: 'null'}
        melds:
          description: The melds as laid. If left out, those of `/v1/analyze` are assumed.
          maxItems: 3
          anyOf:
          - {$ref: '#/components/schemas/MeldList'}
          - {type: 'null'}
        unmatched:
          description: The cards neither melded nor laid off. Checked, if given.
          maxItems: 52
          anyOf:
          - {$ref: '#/components/schemas/CardList'}
          - {type: 'null'}
        deadwood: {type: integer, description: 'The knocker''s count. With a hand, it is checked against the cards.',
          minimum: 0}
        discard:
          type: [string, 'null']
          description: The card thrown to knock. If left out of eleven, the best is assumed.
        big_gin: {type: boolean, description: 'Whether all eleven cards melded, where that is played.'}
    LayoffRequest:
      description: A layoff as made. Its card alone is accepted too. Replies use this too, and may add fields.
      type: object
      properties:
        card: {type: string, description: The card laid off.}
        meld: {type: integer, description: The index of the knocker's meld that takes it. Honored where those are
            declared., minimum: 0}
      required: [card]
    DefenderRequest:
      description: 'The other player: a `hand`, or only a count of `deadwood`. Either alone is accepted too. Replies
        use this too, and may add fields.'
      type: object
      properties:
        hand:
          description: Ten cards, before any layoffs.
          maxItems: 52
          anyOf:
          - {$ref: '#/components/schemas/CardList'}
          - {type: 'null'}
        melds:
          description: The melds as laid. If left out, the best are assumed.
          maxItems: 3
          anyOf:
          - {$ref: '#/components/schemas/MeldList'}
          - {type: 'null'}
        layoffs:
          description: The layoffs as made; `[]` means none. If left out, the best are assumed. A reply has them
            in playable order.
          maxItems: 52
          anyOf:
          - {$ref: '#/components/schemas/LayoffList'}
          - {type: 'null'}
        unmatched:
          description: The cards neither melded nor laid off. Checked, if given.
          maxItems: 52
          anyOf:
          - {$ref: '#/components/schemas/CardList'}
          - {type: 'null'}
        deadwood: {type: integer, description: 'The count after layoffs. With a hand, it is checked against the
            cards.', minimum: 0}
    ScoreRequest:
      type: object
      properties:
        knocker: {description: The player who went out., $ref: '#/components/schemas/KnockerRequest'}
        defender: {description: The other player., $ref: '#/components/schemas/DefenderRequest'}
        first_upcard: {type: string, description: The card turned up at the deal. Needed only under `upcard_sets_limit`
            or `spades_double`.}
        rules: {description: The table's rules; the preset `standard` if left out., $ref: '#/components/schemas/RulesRequest'}
      required: [defender, knocker]
      additionalProperties: false
    Breakdown:
      description: points = (difference + bonus) × multiplier
      type: object
      properties:
        difference: {type: integer, description: The gap between the two counts of deadwood; 0 when nobody scores.}
        bonus: {type: integer, description: 'The bonus for the outcome: gin, big gin, an undercut or a knock.'}
        multiplier: {type: integer, description: 2 when a spade first upcard doubles the round; otherwise 1.}
      required: [bonus, difference, multiplier]
    Result:
      description: One way for a round to come out.
      type: object
      properties:
        outcome: {description: 'How the round ended. An illegal knock is a ruling, not an error.', $ref: '#/components/schemas/Outcome'}
        winner:
          description: Who scores; null on a tie or an illegal knock.
          anyOf:
          - {$ref: '#/components/schemas/Role'}
          - {type: 'null'}
        points: {type: integer, description: What the winner scores.}
        knocker: {description: The knocker's play., $ref: '#/components/schemas/KnockerRequest'}
        defender: {description: The defender's play., $ref: '#/components/schemas/DefenderRequest'}
      required: [defender, knocker, outcome, points, winner]
    ScoreReply:
      description: A round's result, with its working and what better play would have changed.
      type: object
      properties:
        outcome: {description: 'How the round ended. An illegal knock is a ruling, not an error.', $ref: '#/components/schemas/Outcome'}
        winner:
          description: Who scores; null on a tie or an illegal knock.
          anyOf:
          - {$ref: '#/components/schemas/Role'}
          - {type: 'null'}
        points: {type: integer, description: What the winner scores.}
        knocker: {description: The knocker's play., $ref: '#/components/schemas/KnockerRequest'}
        defender: {description: The defender's play., $ref: '#/components/schemas/DefenderRequest'}
        breakdown: {description: The parts of `points`., $ref: '#/components/schemas/Breakdown'}
        knock_limit: {type: integer, description: The most deadwood that may knock in this round.}
        assumed:
          type: array
          description: Which of `knocker.discard`, `knocker.melds`, `defender.melds`, `defender.layoffs` were assumed.
          items: {type: string}
        explanation:
          type: array
          description: The working, as sentences to read aloud. Later releases may reword them.
          items: {type: string}
        best_defense:
          description: The result under the best defense, if the declared one left more deadwood.
          anyOf:
          - {$ref: '#/components/schemas/Result'}
          - {type: 'null'}
        other_laydowns:
          type: array
          description: 'Up to five results of the knocker''s other legal lay-downs, under the best defense: those
            with the same deadwood and another result, and those that score better for the knocker. The knocker''s
            best comes first.'
          items: {$ref: '#/components/schemas/Result'}
        rules: {description: The whole rule set as applied., $ref: '#/components/schemas/RulesRequest'}
      required: [assumed, best_defense, breakdown, defender, explanation, knock_limit, knocker, other_laydowns,
        outcome, points, rules, winner]
    ClaimRequest:
      description: 'What somebody says that the round came to: any of `outcome`, `winner` and `points`, or the points
        alone.'
      type: object
      properties:
        by: {type: string, description: 'A label, such as the name of the player who says so.', maxLength: 64}
        outcome: {description: The outcome claimed., $ref: '#/components/schemas/Outcome'}
        winner: {description: The winner claimed., $ref: '#/components/schemas/Role'}
        points: {type: integer, description: The points claimed., minimum: 0, maximum: 10000}
      additionalProperties: false
    DisputeRequest:
      type: object
      properties:
        knocker: {description: The player who went out., $ref: '#/components/schemas/KnockerRequest'}
        defender: {description: The other player., $ref: '#/components/schemas/DefenderRequest'}
        first_upcard: {type: string, description: The card turned up at the deal. Needed only under `upcard_sets_limit`
            or `spades_double`.}
        rules: {description: The table's rules; the preset `standard` if left out., $ref: '#/components/schemas/RulesRequest'}
        claims:
          description: The claims to judge. If left out, the round is only ruled on.
          maxItems: 4
          anyOf:
          - {$ref: '#/components/schemas/ClaimList'}
          - {type: 'null'}
        knocker_name: {type: string, description: 'The knocker''s name, for the verdict.', maxLength: 64}
        defender_name: {type: string, description: 'The defender''s name, for the verdict.', maxLength: 64}
      required: [defender, knocker]
      additionalProperties: false
    Score:
      description: A round's result, with its working and what better play would have changed.
      type: object
      properties:
        outcome: {description: 'How the round ended. An illegal knock is a ruling, not an error.', $ref: '#/components/schemas/Outcome'}
        winner:
          description: Who scores; null on a tie or an illegal knock.
          anyOf:
          - {$ref: '#/components/schemas/Role'}
          - {type: 'null'}
        points: {type: integer, description: What the winner scores.}
        knocker: {description: The knocker's play., $ref: '#/components/schemas/KnockerRequest'}
        defender: {description: The defender's play., $ref: '#/components/schemas/DefenderRequest'}
        breakdown: {description: The parts of `points`., $ref: '#/components/schemas/Breakdown'}
        knock_limit: {type: integer, description: The most deadwood that may knock in this round.}
        assumed:
          type: array
          description: Which of `knocker.discard`, `knocker.melds`, `defender.melds`, `defender.layoffs` were assumed.
          items: {type: string}
        explanation:
          type: array
          description: The working, as sentences to read aloud. Later releases may reword them.
          items: {type: string}
        best_defense:
          description: The result under the best defense, if the declared one left more deadwood.
          anyOf:
          - {$ref: '#/components/schemas/Result'}
          - {type: 'null'}
        other_laydowns:
          type: array
          description: 'Up to five results of the knocker''s other legal lay-downs, under the best defense: those
            with the same deadwood and another result, and those that score better for the knocker. The knocker''s
            best comes first.'
          items: {$ref: '#/components/schemas/Result'}
      required: [assumed, best_defense, breakdown, defender, explanation, knock_limit, knocker, other_laydowns,
        outcome, points, winner]
    Cause:
      description: A slip or a house rule, or a pair of them, that would give a claim.
      type: object
      properties:
        codes:
          type: array
          description: The cause, or the two. One of `missed_layoffs`, `missed_chained_layoff`, `melded_before_layoffs`,
            `layoff_on_gin`, `layoff_on_unmatched`, `other_laydown`, `missed_meld`, `card_in_two_melds`, `picture_values`,
            `bonus_forgotten`, `deadwood_not_subtracted`, `rule:tie_undercuts`, `rule:gin_bonus`, `rule:undercut_bonus`,
            `rule:big_gin_bonus`, `rule:ace_runs`, `rule:ace_value`, `rule:knock_limit`, `rule:upcard_sets_limit`,
            `rule:spades_double`, `rule:knock_bonus`, `best_defense`, `as_declared`, `knock_stood`. Later releases
            may add more.
          items: {type: string}
        params:
          type: object
          description: The cards and values that the explanation names.
          additionalProperties: {}
        explanation:
          type: array
          description: The working, as sentences to read aloud. Later releases may reword them.
          items: {type: string}
      required: [codes, explanation, params]
    JudgedClaim:
      type: object
      properties:
        by:
          type: [string, 'null']
          description: A label, such as the name of the player who says so.
        outcome:
          description: The outcome claimed.
          anyOf:
          - {$ref: '#/components/schemas/Outcome'}
          - {type: 'null'}
        winner:
          description: The winner claimed.
          anyOf:
          - {$ref: '#/components/schemas/Role'}
          - {type: 'null'}
        points:
          type: [integer, 'null']
          description: The points claimed.
        verdict:
          type: string
          description: '`depends` means that the knocker''s melds were assumed, and another lay-down as good gives
            the claim.'
          enum: [correct, incorrect, depends]
        causes:
          type: array
          description: Up to five things that would give a wrong claim. Pairs appear only if no cause fits alone.
          items: {$ref: '#/components/schemas/Cause'}
      required: [by, causes, outcome, points, verdict, winner]
    Irregularity:
      description: Something declared that does not stand. `remedy` is None where the ruling is all that follows.
      type: object
      properties:
        code: {type: string, description: 'One of `invalid_meld`, `invalid_layoff`, `miscount`, `illegal_knock`.
            Later releases may add more.'}
        side: {description: Whose declaration it was., $ref: '#/components/schemas/Role'}
        cards:
          type: array
          description: The false meld or the layoff; for a miscount or an illegal knock, the cards that are unmatched.
          items: {type: string}
        detail: {type: string, description: 'What was wrong, as a sentence. Later releases may reword it.'}
        remedy:
          type: [string, 'null']
          description: What tables usually do next, which never changes the points; null if the ruling is all.
      required: [cards, code, detail, remedy, side]
    DeclaredResult:
      description: What an irregular round would have come to, had nobody challenged it.
      type: object
      properties:
        outcome: {description: How it would have ended., $ref: '#/components/schemas/Outcome'}
        winner:
          description: Who would have scored.
          anyOf:
          - {$ref: '#/components/schemas/Role'}
          - {type: 'null'}
        points: {type: integer, description: What the winner would have scored.}
      required: [outcome, points, winner]
    DisputeReply:
      type: object
      properties:
        explanation:
          type: array
          description: The verdict, and then a sentence for each irregularity and each claim.
          items: {type: string}
        winner_name:
          type: [string, 'null']
          description: Who scores, by name; null without the names, or if nobody does.
        ruling: {description: 'The right score, with any irregular declaration mended.', $ref: '#/components/schemas/Score'}
        claims:
          type: array
          description: Each claim, in order, with its verdict.
          items: {$ref: '#/components/schemas/JudgedClaim'}
        irregularities:
          type: array
          description: What was declared and does not stand. Empty for a regular round.
          items: {$ref: '#/components/schemas/Irregularity'}
        as_declared:
          description: The score if the irregular melds, layoffs and counts had stood, or if there are none, the
            illegal knock. Null for a regular round, and where it would take cards that were not given.
          anyOf:
          - {$ref: '#/components/schemas/DeclaredResult'}
          - {type: 'null'}
        rules: {description: The whole rule set as applied., $ref: '#/components/schemas/RulesRequest'}
      required: [as_declared, claims, explanation, irregularities, rules, ruling, winner_name]
    TableRequest:
      description: 'One hand, in one of four forms: `knocker_name`, `knocker` and `defender`; `winner_name`, `outcome`
        and `points_before_bonus`; `winner_name` and `final_points`; or an `outcome` of `dead` or `tie` alone. Replies
        use this too, and may add fields.'
      type: object
      properties:
        knocker_name:
          type: [string, 'null']
          description: 'Who went out, in a round by cards or by count: a player or a team.'
          maxLength: 64
        knocker:
          description: That player's cards or count.
          anyOf:
          - {$ref: '#/components/schemas/KnockerRequest'}
          - {type: 'null'}
        defender:
          description: The other player's cards or count.
          anyOf:
          - {$ref: '#/components/schemas/DefenderRequest'}
          - {type: 'null'}
        winner_name:
          type: [string, 'null']
          description: 'Who scored, in a round by points: a player or a team.'
          maxLength: 64
        outcome:
          description: How a round by points ended; `knock` if left out.
          anyOf:
          - {$ref: '#/components/schemas/RoundOutcome'}
          - {type: 'null'}
        points_before_bonus:
          type: [integer, 'null']
          description: The points to which the bonus and any doubling are added.
          minimum: 0
          maximum: 10000
        final_points:
          type: [integer, 'null']
          description: The points, entered as they are.
          minimum: 0
          maximum: 10000
        first_upcard:
          type: [string, 'null']
          description: The card turned up at the deal. Needed only under `upcard_sets_limit` or `spades_double`.
        dealer_name:
          type: [string, 'null']
          description: Who dealt, if not the one due to. The rotation goes on from there.
          maxLength: 64
        opponent_name:
          type: [string, 'null']
          description: Who played against the knocker or winner. Among three players it overrides the rotation,
            and is required where the knocker or winner was due to sit out.
          maxLength: 64
    RoundRequest:
      description: 'A round in one of six forms: `knocker_name`, `knocker` and `defender`; `winner_name`, `outcome`
        and `points_before_bonus`; `winner_name` and `final_points`; `scores`; an `outcome` of `dead` or `tie` alone;
        or `tables`. Replies use this too, and may add fields.'
      type: object
      properties:
        knocker_name:
          type: [string, 'null']
          description: 'Who went out, in a round by cards or by count: a player or a team.'
          maxLength: 64
        knocker:
          description: That player's cards or count.
          anyOf:
          - {$ref: '#/components/schemas/KnockerRequest'}
          - {type: 'null'}
        defender:
          description: The other player's cards or count.
          anyOf:
          - {$ref: '#/components/schemas/DefenderRequest'}
          - {type: 'null'}
        winner_name:
          type: [string, 'null']
          description: 'Who scored, in a round by points: a player or a team.'
          maxLength: 64
        outcome:
          description: How a round by points ended; `knock` if left out.
          anyOf:
          - {$ref: '#/components/schemas/RoundOutcome'}
          - {type: 'null'}
        points_before_bonus:
          type: [integer, 'null']
          description: The points to which the bonus and any doubling are added.
          minimum: 0
          maximum: 10000
        final_points:
          type: [integer, 'null']
          description: The points, entered as they are.
          minimum: 0
          maximum: 10000
        first_upcard:
          type: [string, 'null']
          description: The card turned up at the deal. Needed only under `upcard_sets_limit` or `spades_double`.
        dealer_name:
          type: [string, 'null']
          description: Who dealt, if not the one due to. The rotation goes on from there.
          maxLength: 64
        opponent_name:
          type: [string, 'null']
          description: Who played against the knocker or winner. Among three players it overrides the rotation,
            and is required where the knocker or winner was due to sit out.
          maxLength: 64
        tables:
          description: The hands that two teams played at once.
          maxItems: 6
          anyOf:
          - {$ref: '#/components/schemas/TableList'}
          - {type: 'null'}
        scores:
          description: A figure for each player or team, in their order. The one above 0 is that side's `final_points`,
            and with none the hand is dead.
          maxItems: 3
          anyOf:
          - {$ref: '#/components/schemas/NumberList'}
          - {type: 'null'}
        written_totals:
          description: The running totals that somebody wrote down after this round, in the same order. They are
            checked, and never used. Refused under `three_games`.
          maxItems: 3
          anyOf:
          - {$ref: '#/components/schemas/NumberList'}
          - {type: 'null'}
        id:
          type: [string, 'null']
          description: A label of the app's own. It changes no score, and comes back in the reply.
    TeamRequest:
      description: Players who share one line of the sheet. Replies use this too, and may add fields.
      type: object
      properties:
        name: {type: string, description: The team's name. Only a lone player may share it., maxLength: 64}
        players:
          type: array
          description: In the order in which they pair off.
          minItems: 1
          maxItems: 6
          items: {type: string, maxLength: 64}
      required: [name, players]
    GameRequest:
      description: A score sheet, with `players` or with `teams`, and with `rounds` or with `final_scores`. Replies
        use this too, and may add fields.
      type: object
      properties:
        players:
          description: Two or three different names, unless there are `teams`.
          minItems: 2
          maxItems: 3
          anyOf:
          - {$ref: '#/components/schemas/NameList'}
          - {type: 'null'}
        rounds:
          description: Every round so far, in order.
          maxItems: 5000
          anyOf:
          - {$ref: '#/components/schemas/RoundList'}
          - {type: 'null'}
        teams:
          description: 'Two teams: of equal size, or one a lone player.'
          minItems: 2
          maxItems: 2
          anyOf:
          - {$ref: '#/components/schemas/TeamList'}
          - {type: 'null'}
        first_dealer_name:
          type: [string, 'null']
          description: Who dealt first; the first player or team if left out.
          maxLength: 64
        opening_scores:
          description: 'What each side starts with: a handicap, or a tally brought forward. They earn no box.'
          maxItems: 3
          anyOf:
          - {$ref: '#/components/schemas/NumberList'}
          - {type: 'null'}
        final_scores:
          description: In place of `rounds`, each side's last total. The highest wins, and no bonus is added.
          maxItems: 3
          anyOf:
          - {$ref: '#/components/schemas/NumberList'}
          - {type: 'null'}
        stopped:
          type: [boolean, 'null']
          description: The game ends as it stands. The leader wins, and of the bonuses only boxes are paid.
        resigned_name:
          type: [string, 'null']
          description: Which of two sides resigned. The other's points are raised to the target, with no box.
          maxLength: 64
        id:
          type: [string, 'null']
          description: A label of the app's own. It changes no score, and comes back in the reply.
        date:
          type: [string, 'null']
          description: The day, as `YYYY-MM-DD`. It changes no score, and comes back in the reply.
        rules:
          description: The table's rules; if left out, a match's own, or the preset `standard`.
          anyOf:
          - {$ref: '#/components/schemas/RulesRequest'}
          - {type: 'null'}
    RoundScore:
      description: A round's result, with its working.
      type: object
      properties:
        outcome: {description: 'How the round ended. An illegal knock is a ruling, not an error.', $ref: '#/components/schemas/Outcome'}
        winner:
          description: Who scores; null on a tie or an illegal knock.
          anyOf:
          - {$ref: '#/components/schemas/Role'}
          - {type: 'null'}
        points: {type: integer, description: What the winner scores.}
        knocker: {description: The knocker's play., $ref: '#/components/schemas/KnockerRequest'}
        defender: {description: The defender's play., $ref: '#/components/schemas/DefenderRequest'}
        breakdown: {description: The parts of `points`., $ref: '#/components/schemas/Breakdown'}
        knock_limit: {type: integer, description: The most deadwood that may knock in this round.}
        assumed:
          type: array
          description: Which of `knocker.discard`, `knocker.melds`, `defender.melds`, `defender.layoffs` were assumed.
          items: {type: string}
        explanation:
          type: array
          description: The working, as sentences to read aloud. Later releases may reword them.
          items: {type: string}
      required: [assumed, breakdown, defender, explanation, knock_limit, knocker, outcome, points, winner]
    TableRow:
      description: One table of a partnership's round. `winner_name` is the team's.
      type: object
      properties:
        outcome: {description: How the table's hand ended., $ref: '#/components/schemas/RoundOutcome'}
        winner_name:
          type: [string, 'null']
          description: The team that won it; null if neither did.
        points: {type: integer, description: 'What it is worth before netting, bonus and doubling included.'}
        score:
          description: The working of a table by cards or by count; otherwise null.
          anyOf:
          - {$ref: '#/components/schemas/RoundScore'}
          - {type: 'null'}
      required: [outcome, points, score, winner_name]
    SheetRow:
      type: object
      properties:
        outcome:
          type: string
          description: How the round ended. One with tables is `net`; or `tie` if they cancel, and `dead` if all
            were dead.
          enum: [knock, gin, big_gin, undercut, tie, illegal_knock, dead, net]
        winner_name:
          type: [string, 'null']
          description: The player or team that scored; null if nobody did.
        points: {type: integer, description: 'What the round is worth, bonus and doubling included.'}
        dealer_name: {type: string, description: The player or team that dealt it.}
        counted: {type: boolean, description: 'False for a round after the end of the game, which changes no total.'}
        score:
          description: The working of a round by cards or by count; otherwise null.
          anyOf:
          - {$ref: '#/components/schemas/RoundScore'}
          - {type: 'null'}
        idle_name:
          type: [string, 'null']
          description: Which of three players sat it out; null on other sheets.
        tables:
          type: [array, 'null']
          description: Each table of a round that has them; otherwise null.
          items: {$ref: '#/components/schemas/TableRow'}
        id:
          type: [string, 'null']
          description: A label of the app's own. It changes no score, and comes back in the reply.
      required: [counted, dealer_name, id, idle_name, outcome, points, score, tables, winner_name]
    PlayerTotal:
      description: One line of the sheet, which in a partnership game is a team's. `shutout_owed` is what one of
        three players owes the winner for being shut out, which is in no total.
      type: object
      properties:
        name: {type: string, description: The player or team.}
        points: {type: integer, description: The rounds' points alone.}
        boxes: {type: integer, description: 'One for each round won, and any extra boxes.'}
        box_bonus: {type: integer, description: 'What the boxes pay: at the end, or at once under `boxes_count_toward_target`.'}
        game_bonus: {type: integer, description: The bonus for reaching the target.}
        shutout_bonus: {type: integer, description: 'All that a shutout added. Among three players it is 0, and
            the shutout is in `debts`.'}
        total: {type: integer, description: The points and the three bonuses.}
        shutout_owed: {type: integer, description: 'What one of three players owes the winner for being shut out,
            beyond the totals; else 0.'}
      required: [box_bonus, boxes, game_bonus, name, points, shutout_bonus, shutout_owed, total]
    Debt:
      type: object
      properties:
        from_name: {type: string, description: The person who owes.}
        to_name: {type: string, description: The person who is owed.}
        points: {type: integer, description: How much; never 0.}
      required: [from_name, points, to_name]
    Standing:
      type: object
      properties:
        finished: {type: boolean, description: Whether the game is over.}
        winner_name:
          type: [string, 'null']
          description: The player or team that won it.
        margin:
          type: [integer, 'null']
          description: The winner's total less the best of the others. Their boxes can make it negative.
        players:
          type: array
          description: Each player or team, in the order of the request.
          items: {$ref: '#/components/schemas/PlayerTotal'}
        running:
          type: array
          description: After each round of the request, the scores that count toward the target.
          items:
            type: array
            items: {type: integer}
        debts:
          type: array
          description: Who owes whom for this game; empty until it is finished.
          items: {$ref: '#/components/schemas/Debt'}
      required: [debts, finished, margin, players, running, winner_name]
    SheetWarning:
      description: '`round` and `table` count from 0, as pointers do. Later releases may add codes.'
      type: object
      properties:
        code: {type: string, description: 'One of `illegal_knock`, `after_the_end`, `win_without_points`, `less_than_bonus`,
            `impossible_points`, `tie_not_played`, `total_differs`. Later releases may add more.'}
        round: {type: integer, description: The index of its round.}
        table:
          type: [integer, 'null']
          description: The index of its table; null where it is about a whole round.
        detail: {type: string, description: The warning as a sentence. Later releases may reword it.}
      required: [code, detail, round, table]
    GameReply:
      description: A sheet with its rules, as `/v1/game` replies.
      type: object
      properties:
        finished: {type: boolean, description: Whether every game on the sheet is over.}
        next_dealer_name:
          type: [string, 'null']
          description: The player or team that deals next; null once finished.
        rounds:
          type: array
          description: One row for each round of the request.
          items: {$ref: '#/components/schemas/SheetRow'}
        games:
          type: array
          description: One game, or three under `three_games`.
          items: {$ref: '#/components/schemas/Standing'}
        explanation:
          type: array
          description: The working, as sentences to read aloud. Later releases may reword them.
          items: {type: string}
        next_idle_name:
          type: [string, 'null']
          description: Which of three players sits out next; null on other sheets, and once finished.
        warnings:
          type: array
          description: What the score keeper should look at again, in the order of the rounds.
          items: {$ref: '#/components/schemas/SheetWarning'}
        id:
          type: [string, 'null']
          description: A label of the app's own. It changes no score, and comes back in the reply.
        date:
          type: [string, 'null']
          description: The day, as `YYYY-MM-DD`. It changes no score, and comes back in the reply.
        rules: {description: The whole rule set as applied., $ref: '#/components/schemas/RulesRequest'}
      required: [date, explanation, finished, games, id, next_dealer_name, next_idle_name, rounds, rules, warnings]
    StakesRequest:
      type: object
      properties:
        per_point: {type: string, description: 'What a point is worth, such as `"0.05"`: up to 1,000, with four
            places at most. Amounts have as many places as it has. A number is accepted too, and read by its shortest
            spelling.'}
        third_game_doubles: {type: boolean, description: Whether the debts of Hollywood's third game are doubled.}
      required: [per_point]
      additionalProperties: false
    MatchRequest:
      type: object
      properties:
        sheets:
          type: array
          description: Requests of `/v1/game`, oldest first, with 20,000 rounds at most in all when each table counts
            as one.
          minItems: 1
          maxItems: 2000
          items: {$ref: '#/components/schemas/GameRequest'}
        rules: {description: The rules of the sheets that have none; the preset `standard` if left out., $ref: '#/components/schemas/RulesRequest'}
        stakes: {description: 'What the points are played for. If left out, every amount is null.', $ref: '#/components/schemas/StakesRequest'}
      required: [sheets]
      additionalProperties: false
    MatchPlayer:
      type: object
      properties:
        name: {type: string, description: 'The person, as first spelt.'}
        rank: {type: integer, description: 'From 1, by games won and then by `net_points`. Equals share a rank.'}
        games_played: {type: integer, description: Finished games that had a winner. Each Hollywood column is one.}
        games_won: {type: integer, description: 'Those that this player, or their team, won.'}
        games_lost: {type: integer, description: The others.}
        biggest_win: {type: integer, description: 'The largest `margin` of a game won, or 0.'}
        streak: {type: integer, description: 'The run of wins up to now, or of losses as a negative number.'}
        longest_streak: {type: integer, description: The longest run of wins.}
        rating: {type: integer, description: 'Elo, from 1500 with K = 20. Each pair of a winner and a loser is one
            result.'}
        rounds_won: {type: integer, description: 'Counted rounds and tables won, in unfinished games too. A team''s
            win counts for each member.'}
        gins: {type: integer, description: 'Of those, the gins and big gins.'}
        undercuts: {type: integer, description: 'Of those, the undercuts.'}
        net_points: {type: integer, description: 'What this player is owed, less what they owe.'}
        net_amount:
          type: [string, 'null']
          description: That at the stakes, as an exact decimal with the places of `per_point`.
      required: [biggest_win, games_lost, games_played, games_won, gins, longest_streak, name, net_amount, net_points,
        rank, rating, rounds_won, streak, undercuts]
    HeadToHead:
      description: Two people who have finished a game on different sides.
      type: object
      properties:
        names:
          type: array
          description: The two, in order of first appearance.
          items: {type: string}
        games_won:
          type: array
          description: How often each has beaten the other.
          items: {type: integer}
        net_points: {type: integer, description: 'What the first has won from the second, less what they have lost.'}
        luck_chance: {type: number, description: The chance that two equal players would split so many games at
            least as unevenly.}
      required: [games_won, luck_chance, names, net_points]
    MatchGame:
      description: A finished game. `sheet` and `game` count from 0, and `debts` are as settled, with any doubling.
      type: object
      properties:
        sheet: {type: integer, description: The index of its sheet.}
        game: {type: integer, description: 'Its index among that sheet''s `games`: 0, unless it is Hollywood''s
            second or third.'}
        id:
          type: [string, 'null']
          description: A label of the app's own. It changes no score, and comes back in the reply.
        date:
          type: [string, 'null']
          description: The day, as `YYYY-MM-DD`. It changes no score, and comes back in the reply.
        winner_name:
          type: [string, 'null']
          description: The player or team that won; null if it was stopped with the lead shared.
        margin:
          type: [integer, 'null']
          description: The winner's total less the best of the others.
        debts:
          type: array
          description: Who owes whom for it, with any doubling of a third game.
          items: {$ref: '#/components/schemas/Debt'}
      required: [date, debts, game, id, margin, sheet, winner_name]
    Payment:
      type: object
      properties:
        from_name: {type: string, description: The person who owes.}
        to_name: {type: string, description: The person who is owed.}
        points: {type: integer, description: How much; never 0.}
        amount:
          type: [string, 'null']
          description: That at the stakes, as an exact decimal with the places of `per_point`.
      required: [amount, from_name, points, to_name]
    MatchReply:
      description: '`rules` are those of the sheets that have none of their own.'
      type: object
      properties:
        players:
          type: array
          description: Each person, in order of first appearance.
          items: {$ref: '#/components/schemas/MatchPlayer'}
        head_to_head:
          type: array
          description: Each pair's record, in order of first appearance.
          items: {$ref: '#/components/schemas/HeadToHead'}
        games:
          type: array
          description: Each finished game.
          items: {$ref: '#/components/schemas/MatchGame'}
        payments:
          type: array
          description: 'They settle everybody: the largest debtor pays the largest creditor, again and again.'
          items: {$ref: '#/components/schemas/Payment'}
        unfinished:
          type: array
          description: The indexes of the sheets with a game still open.
          items: {type: integer}
        warned:
          type: array
          description: The indexes of the sheets that have `warnings` in `/v1/game`.
          items: {type: integer}
        explanation:
          type: array
          description: The working, as sentences to read aloud. Later releases may reword them.
          items: {type: string}
        rules: {description: The whole rule set as applied., $ref: '#/components/schemas/RulesRequest'}
      required: [explanation, games, head_to_head, payments, players, rules, unfinished, warned]
    SpreadsheetRequest:
      type: object
      properties:
        text: {type: string, description: 'A table, as saved or as pasted.'}
        running: {type: boolean, description: The figures are running totals.}
        players:
          description: Which headings are people.
          maxItems: 100
          anyOf:
          - {$ref: '#/components/schemas/NameList'}
          - {type: 'null'}
        ignore:
          description: Headings to set aside.
          maxItems: 100
          anyOf:
          - {$ref: '#/components/schemas/NameList'}
          - {type: 'null'}
        dates:
          type: string
          description: Whether the day or the month comes first, where no date settles it.
          enum: [dmy, mdy]
        rules: {description: They say where a game ends; the preset `standard` if left out., $ref: '#/components/schemas/RulesRequest'}
      required: [text]
      additionalProperties: false
    ReadColumn:
      type: object
      properties:
        heading: {type: string, description: As it is written; empty if it has none.}
        read_as: {type: string, description: 'One of `player`, `round`, `game`, `id`, `date`, `dealer`, `outcome`,
            `winner`, `loser`, `winner_score`, `loser_score`, `upcard`, `notes`, `name`, `score`, `total`, `ignored`.
            Later releases may add more.'}
      required: [heading, read_as]
    SetAside:
      description: A title, a note or a ruled line.
      type: object
      properties:
        line: {type: integer, description: 'Its line in the text, counted from 1.'}
        text: {type: string, description: What it says.}
      required: [line, text]
    SpreadsheetReply:
      type: object
      properties:
        sheets:
          type: array
          description: The games, oldest first, for `/v1/match` under the same `rules`.
          items: {$ref: '#/components/schemas/GameRequest'}
        columns:
          type: array
          description: How each column was read.
          items: {$ref: '#/components/schemas/ReadColumn'}
        set_aside:
          type: array
          description: The rows that hold no score.
          items: {$ref: '#/components/schemas/SetAside'}
        rules: {description: The whole rule set as applied., $ref: '#/components/schemas/RulesRequest'}
      required: [columns, rules, set_aside, sheets]
    MoveRequest:
      description: What a player does. Whether it is legal is for the round to say. Replies use this too, and may
        add fields.
      type: object
      properties:
        action:
          type: string
          description: What the player does. Gin is a `knock` with no deadwood.
          enum: [pass, take, draw, discard, knock, big_gin]
        card:
          type: [string, 'null']
          description: The card discarded or taken; or the card drawn, where no `stock` is given. A hidden hand's
            draw or knock needs none.
        melds:
          description: The melds laid on going out. If left out, the best are assumed.
          maxItems: 3
          anyOf:
          - {$ref: '#/components/schemas/MeldList'}
          - {type: 'null'}
        player: {description: 'Who moves. Checked, if given; a hosted round requires it.', $ref: '#/components/schemas/Seat'}
      required: [action]
    AdviceRequest:
      description: 'A position: what one player knows. The more of it is given, the better the advice. Replies use
        this too, and may add fields.'
      type: object
      properties:
        hand:
          type: array
          description: Ten cards before the draw, or eleven before the discard.
          maxItems: 52
          items: {type: string}
        discard_pile:
          description: Top card last. Before the draw, the top card may be taken.
          maxItems: 52
          anyOf:
          - {$ref: '#/components/schemas/CardList'}
          - {type: 'null'}
        opponent_known:
          description: The cards that the opponent took from the pile and still holds.
          maxItems: 52
          anyOf:
          - {$ref: '#/components/schemas/CardList'}
          - {type: 'null'}
        opponent_discards:
          description: Oldest first, with repeats and those since taken. One that is named nowhere else is buried
            in the pile.
          maxItems: 52
          anyOf:
          - {$ref: '#/components/schemas/CardList'}
          - {type: 'null'}
        taken:
          type: [string, 'null']
          description: With eleven cards, the one just taken from the pile.
        stock_count: {type: integer, description: 'By default, the cards outside both hands and the pile. Give fewer
            if part of the pile is forgotten.', minimum: 0}
        phase:
          type: string
          description: By default `draw` or `discard`, by the size of the hand.
          enum: [offer, draw, discard]
        may_take: {type: boolean, description: False after both players passed the upcard. True by default.}
        is_dealer: {type: boolean, description: Tells who follows a passed upcard. False by default.}
        opponent_threw_back: {type: boolean, description: Whether they just threw back the card that they took.}
        my_score:
          type: [integer, 'null']
          description: Points toward the target. With both scores, advice plays to win the game.
          minimum: 0
        opponent_score:
          type: [integer, 'null']
          description: The opponent's points toward the target.
          minimum: 0
        first_upcard:
          type: [string, 'null']
          description: The card turned up at the deal. Needed only under `upcard_sets_limit` or `spades_double`.
        level:
          type: string
          description: How well `move` is chosen; `expert` by default. It changes nothing else.
          enum: [beginner, club, expert]
        compare: {description: 'A legal move that the player had in mind, to be graded against the best.', $ref: '#/components/schemas/MoveRequest'}
        rules: {description: The table's rules; the preset `standard` if left out., $ref: '#/components/schemas/RulesRequest'}
      required: [hand]
    Endings:
      description: The chances, adding up to 1, of how the round ends. They are named for who scores, and big gin
        counts as gin.
      type: object
      properties:
        my_gin: {type: number, description: This player goes gin.}
        my_knock: {type: number, description: 'This player knocks, and wins.'}
        my_undercut: {type: number, description: This player undercuts the opponent's knock.}
        their_gin: {type: number, description: The opponent goes gin.}
        their_knock: {type: number, description: 'The opponent knocks, and wins.'}
        their_undercut: {type: number, description: The opponent undercuts this player's knock.}
        no_score: {type: number, description: A dead hand or a tie.}
      required: [my_gin, my_knock, my_undercut, no_score, their_gin, their_knock, their_undercut]
    MoveOption:
      description: A legal move, with estimates of what it leads to.
      type: object
      properties:
        action:
          type: string
          description: What the player may do.
          enum: [pass, take, draw, discard, knock, big_gin]
        card:
          type: [string, 'null']
          description: The card taken or discarded.
        expected_points: {type: number, description: 'An estimate of the round''s points won less points lost, with
            good play from here on.'}
        win_chance:
          type: [number, 'null']
          description: An estimate of the chance to win the game, 0 to 1; null without the scores.
        deadwood:
          type: [integer, 'null']
          description: The least after the move, and after its discard for a take. Null for `draw` and `pass`.
        then_discard:
          type: [string, 'null']
          description: For a take, the discard that would follow; null if that is big gin.
        outs:
          type: [array, 'null']
          description: For a discard, the unseen cards that would then put an unmatched card into a meld.
          items: {type: string}
        danger:
          type: [number, 'null']
          description: For a discard, an estimate of the chance that it melds in the opponent's hand; 1 with their
            known cards.
        undercut_chance:
          type: [number, 'null']
          description: For a knock, an estimate of the chance that it is undercut.
        endings: {description: An estimate of how the round ends after this move., $ref: '#/components/schemas/Endings'}
      required: [action, card, danger, deadwood, endings, expected_points, outs, then_discard, undercut_chance,
        win_chance]
    LikelyCard:
      type: object
      properties:
        card: {type: string, description: A card that the player has not seen.}
        chance: {type: number, description: An estimate of the chance that the opponent holds it.}
      required: [card, chance]
    Opponent:
      type: object
      properties:
        expected_deadwood: {type: number, description: An estimate of the opponent's deadwood now.}
        likely_cards:
          type: array
          description: The ten unseen cards that they most likely hold, likeliest first.
          items: {$ref: '#/components/schemas/LikelyCard'}
      required: [expected_deadwood, likely_cards]
    Comparison:
      description: A move against the best one. The `explanation` is empty for the grades `best` and `good`.
      type: object
      properties:
        loss: {type: number, description: 'The best move''s `expected_points` less this move''s, and never below
            0.'}
        win_loss:
          type: [number, 'null']
          description: The same in `win_chance`; null without the scores.
        grade:
          type: string
          description: An inaccuracy, a mistake and a blunder start at a `loss` of 1, 2.5 and 6. With the scores,
            `win_loss` is rescaled to points and graded by the same marks.
          enum: [best, good, inaccuracy, mistake, blunder]
        explanation:
          type: array
          description: Why the best move is better; empty for `best` and `good`. Later releases may reword it.
          items: {type: string}
      required: [explanation, grade, loss, win_loss]
    AdviceReply:
      type: object
      properties:
        move: {description: 'What the level plays, valid as a move of `/v1/replay`. `expert` plays the first option.',
          $ref: '#/components/schemas/MoveRequest'}
        options:
          type: array
          description: 'Every legal move, best first: by `win_chance` if given, and then by `expected_points`.'
          items: {$ref: '#/components/schemas/MoveOption'}
        opponent: {description: What the opponent's play suggests., $ref: '#/components/schemas/Opponent'}
        explanation:
          type: array
          description: The best move, then the one or two reasons that decide it, and then details. Later releases
            may reword them.
          items: {type: string}
        comparison:
          description: The move in `compare`, graded as in a review; null without it.
          anyOf:
          - {$ref: '#/components/schemas/Comparison'}
          - {type: 'null'}
        rules: {description: The whole rule set as applied., $ref: '#/components/schemas/RulesRequest'}
      required: [comparison, explanation, move, opponent, options, rules]
    PositionRequest:
      description: What the player on turn knows. With `rules` added, it is a request for advice.
      type: object
      properties:
        hand:
          type: array
          description: Ten cards before the draw, or eleven before the discard.
          maxItems: 52
          items: {type: string}
        discard_pile:
          description: Top card last. Before the draw, the top card may be taken.
          maxItems: 52
          anyOf:
          - {$ref: '#/components/schemas/CardList'}
          - {type: 'null'}
        opponent_known:
          description: The cards that the opponent took from the pile and still holds.
          maxItems: 52
          anyOf:
          - {$ref: '#/components/schemas/CardList'}
          - {type: 'null'}
        opponent_discards:
          description: Oldest first, with repeats and those since taken. One that is named nowhere else is buried
            in the pile.
          maxItems: 52
          anyOf:
          - {$ref: '#/components/schemas/CardList'}
          - {type: 'null'}
        taken: {type: string, description: 'With eleven cards, the one just taken from the pile.'}
        stock_count: {type: integer, description: 'By default, the cards outside both hands and the pile. Give fewer
            if part of the pile is forgotten.', minimum: 0}
        phase:
          type: string
          description: By default `draw` or `discard`, by the size of the hand.
          enum: [offer, draw, discard]
        may_take: {type: boolean, description: False after both players passed the upcard. True by default.}
        is_dealer: {type: boolean, description: Tells who follows a passed upcard. False by default.}
        opponent_threw_back: {type: boolean, description: Whether they just threw back the card that they took.}
        my_score: {type: integer, description: 'Points toward the target. With both scores, advice plays to win
            the game.', minimum: 0}
        opponent_score: {type: integer, description: The opponent's points toward the target., minimum: 0}
        first_upcard: {type: string, description: The card turned up at the deal. Needed only under `upcard_sets_limit`
            or `spades_double`.}
      required: [hand]
      additionalProperties: false
    GameComputerRequest:
      description: The player whose moves the computer makes. Replies use this too, and may add fields.
      type: object
      properties:
        name: {type: string, description: One of the `players`., maxLength: 64}
        level:
          type: string
          description: How well it plays; `expert` if left out.
          enum: [beginner, club, expert]
      required: [name]
    RecordedRoundRequest:
      description: 'A round of a game: a `seed` or the deal''s four fields, its moves, and its `result` once it
        is over. Replies use this too, and may add fields.'
      type: object
      properties:
        seed:
          type: [integer, 'null']
          description: Stands for the deal, as made by `/v1/deal`. Whoever knows it knows every card.
          minimum: 0
          maximum: 9007199254740991
          format: int64
        dealer_hand:
          description: The dealer's cards, as dealt.
          maxItems: 52
          anyOf:
          - {$ref: '#/components/schemas/CardList'}
          - {type: 'null'}
        non_dealer_hand:
          description: The other player's cards, as dealt.
          maxItems: 52
          anyOf:
          - {$ref: '#/components/schemas/CardList'}
          - {type: 'null'}
        first_upcard:
          type: [string, 'null']
          description: The card turned up; under `eleven_card_deal`, the knock card.
        stock:
          description: All the other cards, top card first. A hosted round needs them.
          maxItems: 52
          anyOf:
          - {$ref: '#/components/schemas/CardList'}
          - {type: 'null'}
        dealer_name:
          type: [string, 'null']
          description: Who holds `dealer_hand`. If left out, it follows from the results.
          maxLength: 64
        moves:
          description: Every move so far.
          maxItems: 500
          anyOf:
          - {$ref: '#/components/schemas/MoveList'}
          - {type: 'null'}
        result:
          description: The round's row of the sheet. Every round but the last needs it.
          anyOf:
          - {$ref: '#/components/schemas/RoundRequest'}
          - {type: 'null'}
    ReviewRequest:
      description: A `/v1/replay` request, of a finished round or not; or a `game`, with any `round` and `name`.
      type: object
      properties:
        seed: {type: integer, description: 'Stands for the deal, as made by `/v1/deal`. Whoever knows it knows every
            card.', minimum: 0, maximum: 9007199254740991, format: int64}
        dealer_hand:
          description: The dealer's cards, as dealt.
          maxItems: 52
          anyOf:
          - {$ref: '#/components/schemas/CardList'}
          - {type: 'null'}
        non_dealer_hand:
          description: The other player's cards, as dealt.
          maxItems: 52
          anyOf:
          - {$ref: '#/components/schemas/CardList'}
          - {type: 'null'}
        first_upcard: {type: string, description: 'The card turned up; under `eleven_card_deal`, the knock card.'}
        stock:
          description: All the other cards, top card first. A hosted round needs them.
          maxItems: 52
          anyOf:
          - {$ref: '#/components/schemas/CardList'}
          - {type: 'null'}
        moves:
          description: Every move so far. Required without `game`.
          maxItems: 500
          anyOf:
          - {$ref: '#/components/schemas/MoveList'}
          - {type: 'null'}
        defender: {description: The defender's `melds` and `layoffs`. Read only once somebody has gone out., $ref: '#/components/schemas/DefenderRequest'}
        shown:
          description: A hidden player's cards at the end. With them, the round is scored.
          maxItems: 52
          anyOf:
          - {$ref: '#/components/schemas/CardList'}
          - {type: 'null'}
        position: {description: Stands for the deal in a round met in the middle. The other hand is hidden., $ref: '#/components/schemas/PositionRequest'}
        rules: {description: The table's rules; the preset `standard` if left out., $ref: '#/components/schemas/RulesRequest'}
        dealer_score: {type: integer, description: The dealer's points toward the target before this round. Send
            both or neither., minimum: 0}
        non_dealer_score: {type: integer, description: 'The other player''s. With them, moves are judged for the
            game, not the round.', minimum: 0}
        game: {description: A record from `/v1/play/game`. It stands for the other fields., $ref: '#/components/schemas/PlayGameRequest'}
        round: {type: integer, description: 'The index of the round of `game`; if left out, the last that is over.',
          minimum: 0}
        name: {type: string, description: 'For a round of `game` that is in play, the player from whose side it
            is seen.', maxLength: 64}
      additionalProperties: false
    Violation:
      description: The illegal move at index `move`. `detail` is for people, and `code` and `params` are for programs.
      type: object
      properties:
        move: {type: integer, description: The index of the illegal move.}
        code: {type: string, description: 'One of `out_of_turn`, `wrong_phase`, `card_not_in_hand`, `card_not_in_stock`,
            `discarded_taken_card`, `illegal_knock`, `invalid_meld`, `round_over`. Later releases may add more.'}
        detail: {type: string, description: 'Why it is illegal, in a sentence.'}
        params:
          type: object
          description: The facts behind `detail`, for programs, such as a knock's `limit`. They name no hidden card.
          additionalProperties: {}
      required: [code, detail, move, params]
    Decision:
      description: One move, judged on what its player could see. Its figures are estimates.
      type: object
      properties:
        move: {type: integer, description: The move's index.}
        player: {description: Who made it., $ref: '#/components/schemas/Seat'}
        played: {description: The move made., $ref: '#/components/schemas/MoveOption'}
        best: {description: The move that `/v1/advice` lists first., $ref: '#/components/schemas/MoveOption'}
        loss: {type: number, description: '`best` less `played` in expected points, and never below 0.'}
        win_loss:
          type: [number, 'null']
          description: The same in `win_chance`; null without the scores.
        grade:
          type: string
          description: An inaccuracy, a mistake and a blunder start at a `loss` of 1, 2.5 and 6. With the scores,
            `win_loss` is rescaled to points and graded by the same marks.
          enum: [best, good, inaccuracy, mistake, blunder]
        drawn:
          type: [string, 'null']
          description: For a draw from the stock, the card that came.
        luck:
          type: [number, 'null']
          description: For a draw from the stock, that card's worth in points against the average one.
        explanation:
          type: array
          description: Why the best move is better; empty for `best` and `good`. Later releases may reword it.
          items: {type: string}
        position: {description: What the player knew before the move., $ref: '#/components/schemas/AdviceRequest'}
      required: [best, drawn, explanation, grade, loss, luck, move, played, player, position, win_loss]
    LossByKind:
      description: The first three add up to the player's `loss`. `layoff` is exact, and is no part of that.
      type: object
      properties:
        draw: {type: number, description: In choosing whether to take the face-up card.}
        discard: {type: number, description: In choosing a discard.}
        knock: {type: number, description: 'In going out, or in playing on where going out was best.'}
        layoff: {type: integer, description: 'What the declared `defender` play cost against the best one. It is
            exact, and no part of `loss`.'}
      required: [discard, draw, knock, layoff]
    PlayerReview:
      type: object
      properties:
        loss: {type: number, description: 'The sum of the player''s `loss`: an estimate of the points given up by
            error.'}
        luck: {type: number, description: 'The sum of the player''s `luck`: an estimate of the points that the stock
            gave or withheld.'}
        mistakes: {type: integer, description: How many moves were mistakes or blunders.}
        choices: {type: integer, description: How many moves had a real alternative.}
        loss_by_kind: {description: Where the points were given up., $ref: '#/components/schemas/LossByKind'}
      required: [choices, loss, loss_by_kind, luck, mistakes]
    ReviewReply:
      type: object
      properties:
        violation:
          description: The first illegal move. The review stops before it.
          anyOf:
          - {$ref: '#/components/schemas/Violation'}
          - {type: 'null'}
        outcome:
          description: How the round ended; null if it has not, or if a hand is hidden and not `shown`.
          anyOf:
          - {$ref: '#/components/schemas/RoundOutcome'}
          - {type: 'null'}
        decisions:
          type: array
          description: One for each legal move of a player whose hand is given.
          items: {$ref: '#/components/schemas/Decision'}
        dealer:
          description: The dealer's totals; null if that hand is not given.
          anyOf:
          - {$ref: '#/components/schemas/PlayerReview'}
          - {type: 'null'}
        non_dealer:
          description: The other player's totals; null if that hand is not given.
          anyOf:
          - {$ref: '#/components/schemas/PlayerReview'}
          - {type: 'null'}
        explanation:
          type: array
          description: The working, as sentences to read aloud. Later releases may reword them.
          items: {type: string}
        rules: {description: The whole rule set as applied., $ref: '#/components/schemas/RulesRequest'}
      required: [dealer, decisions, explanation, non_dealer, outcome, rules, violation]
    DealRequest:
      type: object
      properties:
        seed: {type: integer, description: The same seed gives the same deal for ever. Leave it out for a random
            deal., minimum: 0, maximum: 9007199254740991, format: int64}
        rules: {description: The table's rules; the preset `standard` if left out., $ref: '#/components/schemas/RulesRequest'}
      additionalProperties: false
    DealReply:
      type: object
      properties:
        dealer_hand:
          type: array
          description: The dealer's cards.
          items: {type: string}
        non_dealer_hand:
          type: array
          description: The cards of the player who moves first.
          items: {type: string}
        first_upcard: {type: string, description: 'The card turned up. Under `eleven_card_deal`, the stock''s bottom
            card, as the knock card.'}
        stock:
          type: array
          description: The other cards, top card first.
          items: {type: string}
        rules: {description: The whole rule set as applied., $ref: '#/components/schemas/RulesRequest'}
      required: [dealer_hand, first_upcard, non_dealer_hand, rules, stock]
    ReplayRequest:
      description: A deal's reply, a `seed`, one hand and the upcard, or a `position`; and the `moves` from there.
      type: object
      properties:
        seed: {type: integer, description: 'Stands for the deal, as made by `/v1/deal`. Whoever knows it knows every
            card.', minimum: 0, maximum: 9007199254740991, format: int64}
        dealer_hand:
          description: The dealer's cards, as dealt.
          maxItems: 52
          anyOf:
          - {$ref: '#/components/schemas/CardList'}
          - {type: 'null'}
        non_dealer_hand:
          description: The other player's cards, as dealt.
          maxItems: 52
          anyOf:
          - {$ref: '#/components/schemas/CardList'}
          - {type: 'null'}
        first_upcard: {type: string, description: 'The card turned up; under `eleven_card_deal`, the knock card.'}
        stock:
          description: All the other cards, top card first. A hosted round needs them.
          maxItems: 52
          anyOf:
          - {$ref: '#/components/schemas/CardList'}
          - {type: 'null'}
        moves:
          type: array
          description: Every move so far. The non-dealer is first.
          maxItems: 500
          items: {$ref: '#/components/schemas/MoveRequest'}
        defender: {description: The defender's `melds` and `layoffs`. Read only once somebody has gone out., $ref: '#/components/schemas/DefenderRequest'}
        shown:
          description: A hidden player's cards at the end. With them, the round is scored.
          maxItems: 52
          anyOf:
          - {$ref: '#/components/schemas/CardList'}
          - {type: 'null'}
        position: {description: Stands for the deal in a round met in the middle. The other hand is hidden., $ref: '#/components/schemas/PositionRequest'}
        rules: {description: The table's rules; the preset `standard` if left out., $ref: '#/components/schemas/RulesRequest'}
      required: [moves]
      additionalProperties: false
    ReplayReply:
      type: object
      properties:
        phase:
          type: string
          description: What the player on turn has to do.
          enum: [offer, draw, discard, over]
        turn:
          description: Who moves next; null once the round is over.
          anyOf:
          - {$ref: '#/components/schemas/Seat'}
          - {type: 'null'}
        discard_pile:
          type: array
          description: The discard pile, top card last.
          items: {type: string}
        stock_count: {type: integer, description: How many cards are left in the stock.}
        draws_left: {type: integer, description: How many more cards may be drawn from the stock before the hand
            is dead.}
        outcome:
          description: How the round ended; null until then, or with no score for a hidden hand.
          anyOf:
          - {$ref: '#/components/schemas/RoundOutcome'}
          - {type: 'null'}
        knocked_by:
          description: Who went out.
          anyOf:
          - {$ref: '#/components/schemas/Seat'}
          - {type: 'null'}
        score:
          description: The score, with both hands, once somebody has gone out.
          anyOf:
          - {$ref: '#/components/schemas/Score'}
          - {type: 'null'}
        dead_reason:
          description: 'Why the hand is dead: the stock ran out, each player in turn threw back the card just taken,
            or the round reached its 500th move. Otherwise null.'
          anyOf:
          - {$ref: '#/components/schemas/DeadReason'}
          - {type: 'null'}
        violation:
          description: The first illegal move. The other fields give the state just before it.
          anyOf:
          - {$ref: '#/components/schemas/Violation'}
          - {type: 'null'}
        dealer_hand:
          type: [array, 'null']
          description: The dealer's cards now; null while that hand is hidden.
          items: {type: string}
        non_dealer_hand:
          type: [array, 'null']
          description: The other player's cards now; null while that hand is hidden.
          items: {type: string}
        legal_moves:
          type: array
          description: 'Each is valid as the next move: going out first, then the best discards. For a hidden hand,
            a discard and a knock are listed once, with no card.'
          items: {$ref: '#/components/schemas/MoveRequest'}
        position:
          description: What the player on turn knows; null at the end, or if that hand is hidden.
          anyOf:
          - {$ref: '#/components/schemas/AdviceRequest'}
          - {type: 'null'}
        opponent_known:
          type: [array, 'null']
          description: Where a hand is left out, the cards that it took from the pile and still holds.
          items: {type: string}
        rules: {description: The whole rule set as applied., $ref: '#/components/schemas/RulesRequest'}
      required: [dead_reason, dealer_hand, discard_pile, draws_left, knocked_by, legal_moves, non_dealer_hand, opponent_known,
        outcome, phase, position, rules, score, stock_count, turn, violation]
    ComputerRequest:
      description: The seat that the computer plays.
      type: object
      properties:
        player: {description: Its seat., $ref: '#/components/schemas/Seat'}
        level:
          type: string
          description: How well it plays; `expert` if left out.
          enum: [beginner, club, expert]
      required: [player]
      additionalProperties: false
    PlayRequest:
      description: A deal with its `stock`, or a `seed` in place of the deal's four fields; and the moves so far.
      type: object
      properties:
        seed: {type: integer, description: 'Stands for the deal, as made by `/v1/deal`. Whoever knows it knows every
            card.', minimum: 0, maximum: 9007199254740991, format: int64}
        dealer_hand:
          description: The dealer's cards, as dealt.
          maxItems: 52
          anyOf:
          - {$ref: '#/components/schemas/CardList'}
          - {type: 'null'}
        non_dealer_hand:
          description: The other player's cards, as dealt.
          maxItems: 52
          anyOf:
          - {$ref: '#/components/schemas/CardList'}
          - {type: 'null'}
        first_upcard: {type: string, description: 'The card turned up; under `eleven_card_deal`, the knock card.'}
        stock:
          description: All the other cards, top card first. A hosted round needs them.
          maxItems: 52
          anyOf:
          - {$ref: '#/components/schemas/CardList'}
          - {type: 'null'}
        dealer_score: {type: integer, description: The dealer's points toward the target before this round. Send
            both or neither., minimum: 0}
        non_dealer_score: {type: integer, description: 'The other player''s. With them, moves are judged for the
            game, not the round.', minimum: 0}
        moves:
          description: The last reply's `moves`, and any new one.
          maxItems: 500
          anyOf:
          - {$ref: '#/components/schemas/MoveList'}
          - {type: 'null'}
        defender: {description: The defender's `melds` and `layoffs`. Read only once somebody has gone out., $ref: '#/components/schemas/DefenderRequest'}
        computer: {description: 'The computer''s seat. Without it, both players are people.', $ref: '#/components/schemas/ComputerRequest'}
        rules: {description: The table's rules; the preset `standard` if left out., $ref: '#/components/schemas/RulesRequest'}
      additionalProperties: false
    PastMove:
      description: A move as it happened. `card` is the card taken, drawn or discarded.
      type: object
      properties:
        player: {description: Who moved., $ref: '#/components/schemas/Seat'}
        action:
          type: string
          description: What the player did.
          enum: [pass, take, draw, discard, knock, big_gin]
        card:
          type: [string, 'null']
          description: The card taken, drawn or discarded. Null for the other player's draws from the stock.
      required: [action, card, player]
    View:
      description: One player's side of the round. It is safe to forward whole to that player.
      type: object
      properties:
        phase:
          type: string
          description: What the player on turn has to do.
          enum: [offer, draw, discard, over]
        turn:
          description: Who moves next; null once the round is over.
          anyOf:
          - {$ref: '#/components/schemas/Seat'}
          - {type: 'null'}
        discard_pile:
          type: array
          description: The discard pile, top card last.
          items: {type: string}
        stock_count: {type: integer, description: How many cards are left in the stock.}
        draws_left: {type: integer, description: How many more cards may be drawn from the stock before the hand
            is dead.}
        outcome:
          description: How the round ended; null until then, or with no score for a hidden hand.
          anyOf:
          - {$ref: '#/components/schemas/RoundOutcome'}
          - {type: 'null'}
        knocked_by:
          description: Who went out.
          anyOf:
          - {$ref: '#/components/schemas/Seat'}
          - {type: 'null'}
        score:
          description: The score, with both hands, once somebody has gone out.
          anyOf:
          - {$ref: '#/components/schemas/Score'}
          - {type: 'null'}
        dead_reason:
          description: 'Why the hand is dead: the stock ran out, each player in turn threw back the card just taken,
            or the round reached its 500th move. Otherwise null.'
          anyOf:
          - {$ref: '#/components/schemas/DeadReason'}
          - {type: 'null'}
        hand:
          type: array
          description: This player's cards.
          items: {type: string}
        melds:
          type: array
          description: Their best melds, with nothing discarded.
          items: {$ref: '#/components/schemas/MeldRequest'}
        unmatched:
          type: array
          description: The cards left over.
          items: {type: string}
        deadwood: {type: integer, description: What the unmatched cards count.}
        history:
          type: array
          description: Every move so far.
          items: {$ref: '#/components/schemas/PastMove'}
        legal_moves:
          type: array
          description: Empty unless it is this player's turn. The host adds `player` to the one chosen.
          items: {$ref: '#/components/schemas/MoveRequest'}
        position:
          description: What this player knows, on their turn; otherwise null.
          anyOf:
          - {$ref: '#/components/schemas/AdviceRequest'}
          - {type: 'null'}
        knock_limit: {type: integer, description: The most deadwood that may knock in this round.}
        multiplier: {type: integer, description: 2 where a spade as the first upcard doubles this round; otherwise
            1.}
        first_upcard:
          type: [string, 'null']
          description: The card turned up at the deal; null where the player has not seen it.
        opponent_known:
          type: array
          description: The cards that the other player took from the pile and still holds.
          items: {type: string}
        opponent_count: {type: integer, description: How many cards the other player holds.}
        discard_choices:
          type: array
          description: On this player's discard, `/v1/analyze`'s `discards`. Otherwise empty.
          items: {$ref: '#/components/schemas/Discard'}
      required: [dead_reason, deadwood, discard_choices, discard_pile, draws_left, first_upcard, hand, history,
        knock_limit, knocked_by, legal_moves, melds, multiplier, opponent_count, opponent_known, outcome, phase,
        position, score, stock_count, turn, unmatched]
    Views:
      type: object
      properties:
        dealer: {description: For the dealer alone., $ref: '#/components/schemas/View'}
        non_dealer: {description: For the other player alone., $ref: '#/components/schemas/View'}
      required: [dealer, non_dealer]
    PlayReply:
      type: object
      properties:
        moves:
          type: array
          description: 'The moves accepted, and then the computer''s: what to send next time. For the host alone.'
          items: {$ref: '#/components/schemas/MoveRequest'}
        violation:
          description: The first illegal move. It is safe to forward to the player who moved.
          anyOf:
          - {$ref: '#/components/schemas/Violation'}
          - {type: 'null'}
        views: {description: What each player may see., $ref: '#/components/schemas/Views'}
        rules: {description: The whole rule set as applied., $ref: '#/components/schemas/RulesRequest'}
      required: [moves, rules, views, violation]
    GameMoveRequest:
      description: One of a view's `legal_moves` with `name` added; `deal` once the round is over; or `resign` at
        any time.
      type: object
      properties:
        name: {type: string, description: Who moves. The host sets it. Only `deal` may go without., maxLength: 64}
        action:
          type: string
          description: What the player does. `deal` starts the next round.
          enum: [pass, take, draw, discard, knock, big_gin, deal, resign]
        card:
          type: [string, 'null']
          description: The card discarded or taken; or the card drawn, where no `stock` is given. A hidden hand's
            draw or knock needs none.
        melds:
          description: The melds laid on going out. If left out, the best are assumed.
          maxItems: 3
          anyOf:
          - {$ref: '#/components/schemas/MeldList'}
          - {type: 'null'}
      required: [action]
      additionalProperties: false
    PlayGameRequest:
      description: A game's record, and optionally one `move`. A new game needs only its `players`. Replies use
        this too, and may add fields.
      type: object
      properties:
        players:
          type: array
          description: Two different names.
          minItems: 2
          maxItems: 2
          items: {type: string, maxLength: 64}
        version: {type: integer, description: The version of the record's format; 1 if left out., minimum: 1, maximum: 1}
        first_dealer_name:
          type: [string, 'null']
          description: Who dealt first; the first player or team if left out.
          maxLength: 64
        rules: {description: The table's rules; the preset `standard` if left out., $ref: '#/components/schemas/RulesRequest'}
        computer:
          description: The computer's player. Without it, both are people.
          anyOf:
          - {$ref: '#/components/schemas/GameComputerRequest'}
          - {type: 'null'}
        seed:
          type: [integer, 'null']
          description: 'For tests: every deal follows from it. Leave it out for random deals.'
          minimum: 0
          maximum: 9007199254740991
          format: int64
        rounds:
          description: The rounds, oldest first. A new game has none.
          maxItems: 500
          anyOf:
          - {$ref: '#/components/schemas/RecordedRoundList'}
          - {type: 'null'}
        resigned_name:
          type: [string, 'null']
          description: Which of two sides resigned. The other's points are raised to the target, with no box.
          maxLength: 64
        move: {description: 'The move to make. Without one, the reply shows the game as it stands.', $ref: '#/components/schemas/GameMoveRequest'}
      required: [players]
    PlayerView:
      description: It is safe to forward whole to this player.
      type: object
      properties:
        name: {type: string, description: The player.}
        seat: {description: Their seat in the last round., $ref: '#/components/schemas/Seat'}
        view: {description: Their side of the last round., $ref: '#/components/schemas/View'}
      required: [name, seat, view]
    PlayGameReply:
      type: object
      properties:
        record: {description: 'What to send next time. It holds every card, so it is for the host alone.', $ref: '#/components/schemas/PlayGameRequest'}
        views:
          type: array
          description: What each player may see, in the order of `players`.
          items: {$ref: '#/components/schemas/PlayerView'}
        violation:
          description: Why the move was illegal, for the player who moved. Its `code` may also be `round_not_over`
            or `game_over`.
          anyOf:
          - {$ref: '#/components/schemas/Violation'}
          - {type: 'null'}
        sheet: {description: 'The score sheet of the rounds that are over, for both players.', $ref: '#/components/schemas/GameReply'}
        finished: {type: boolean, description: Whether the game is over.}
        rules: {description: The whole rule set as applied., $ref: '#/components/schemas/RulesRequest'}
      required: [finished, record, rules, sheet, views, violation]
    Sighting:
      description: The corner of a card.
      type: object
      properties:
        card: {type: string, description: What it most likely says.}
        chance: {type: number, description: 'How sure that is, from 0 to 1.'}
        x: {type: number, description: 'Where it is in the upright photo, from 0 at the left to 1.'}
        y: {type: number, description: From 0 at the top to 1.}
      required: [card, chance, x, y]
    PhotoReply:
      description: 'An estimate: let a person see the cards before anything is ruled from them.'
      type: object
      properties:
        cards:
          type: array
          description: The cards that it is sure of, once each. They can be sent on as a hand.
          items: {type: string}
        sightings:
          type: array
          description: Every corner found, sure or not, the surest first.
          items: {$ref: '#/components/schemas/Sighting'}
        explanation:
          type: array
          description: The working, as sentences to read aloud. Later releases may reword them.
          items: {type: string}
      required: [cards, explanation, sightings]
    Preset:
      type: object
      properties:
        description: {type: string, description: The preset in a sentence.}
        rules: {description: 'Its values, which never change.', $ref: '#/components/schemas/RulesRequest'}
      required: [description, rules]
    RuleOption:
      description: What one rule is called and may be set to.
      type: object
      properties:
        name: {type: string, description: The field in `rules`.}
        kind:
          type: string
          description: What sort of value it takes.
          enum: [integer, boolean, choice]
        label: {type: string, description: A short name for a settings screen.}
        description: {type: string, description: What the rule does.}
        minimum:
          type: [integer, 'null']
          description: An integer's least value.
        maximum:
          type: [integer, 'null']
          description: An integer's greatest value.
        choices:
          type: [array, 'null']
          description: A choice's values.
          items: {type: string}
      required: [choices, description, kind, label, maximum, minimum, name]
    RulesReply:
      type: object
      properties:
        default: {type: string, description: The preset that applies when a request names none.}
        presets:
          type: object
          description: The presets, by name.
          additionalProperties: {$ref: '#/components/schemas/Preset'}
        options:
          type: array
          description: 'Every rule that a request may set: enough to build a settings screen.'
          items: {$ref: '#/components/schemas/RuleOption'}
      required: [default, options, presets]
    Health:
      type: object
      properties:
        status: {type: string, description: '`ok` whenever the service answers.'}
        version: {type: string, description: The release that is running.}
      required: [status, version]
    CardList:
      type: array
      items: {type: string}
    MeldList:
      type: array
      items: {$ref: '#/components/schemas/MeldRequest'}
    LayoffList:
      type: array
      items: {$ref: '#/components/schemas/LayoffRequest'}
    ClaimList:
      type: array
      items: {$ref: '#/components/schemas/ClaimRequest'}
    TableList:
      type: array
      items: {$ref: '#/components/schemas/TableRequest'}
    NumberList:
      type: array
      items: {type: integer}
    NameList:
      type: array
      items: {type: string, maxLength: 64}
    RoundList:
      type: array
      items: {$ref: '#/components/schemas/RoundRequest'}
    TeamList:
      type: array
      items: {$ref: '#/components/schemas/TeamRequest'}
    MoveList:
      type: array
      items: {$ref: '#/components/schemas/MoveRequest'}
    RecordedRoundList:
      type: array
      items: {$ref: '#/components/schemas/RecordedRoundRequest'}
    Source:
      type: string
      enum: [take, stock]
    Outcome:
      type: string
      enum: [knock, gin, big_gin, undercut, tie, illegal_knock]
    Role:
      type: string
      enum: [knocker, defender]
    RoundOutcome:
      type: string
      enum: [knock, gin, big_gin, undercut, tie, illegal_knock, dead]
    Seat:
      type: string
      enum: [dealer, non_dealer]
    DeadReason:
      type: string
      enum: [stock, thrown_back, move_limit]
  responses:
    Unreadable:
      description: '`invalid_json` or `too_deep`.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            title: Bad Request
            status: 400
            detail: 'The request is not valid JSON at line 1, column 2: expecting property name enclosed in double
              quotes. A request that works: {"hand": ["7H", "8H", "9H", "10H", "KC", "KD", "KS", "AS", "2C", "5C"]}'
            errors:
            - code: invalid_json
              pointer: ''
              detail: 'The request is not valid JSON at line 1, column 2: expecting property name enclosed in double
                quotes. A request that works: {"hand": ["7H", "8H", "9H", "10H", "KC", "KD", "KS", "AS", "2C", "5C"]}'
              params: {line: 1, column: 2, example: '{"hand": ["7H", "8H", "9H", "10H", "KC", "KD", "KS", "AS",
                  "2C", "5C"]}'}
    BodyTimeout:
      description: '`body_timeout`: the body took more than 10 seconds to arrive.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    TooLarge:
      description: '`too_large`: the body is over 1 MiB, or a photo over 20 MiB or 50 megapixels.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    UnsupportedEncoding:
      description: '`unsupported_encoding`: the body is compressed, but not with gzip.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Invalid:
      description: 'The JSON is good, but not what it says. Shape: `missing_field`, `unknown_field`, `invalid_value`,
        `conflicting_fields`, `too_many`. Cards: `invalid_card`, `duplicate_card`, `wrong_hand_size`, `card_not_in_hand`.
        Play: `invalid_meld`, `invalid_layoff`, `first_upcard_required`, `discard_required`, `impossible_deadwood`,
        `knocker_cards_required`. Game: `unknown_player`. Photo: `invalid_image`.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            title: Unprocessable Content
            status: 422
            detail: '"1H" could be AH or 10H: write one of those.'
            errors:
            - code: invalid_card
              pointer: /hand/3
              detail: '"1H" could be AH or 10H: write one of those.'
              params: {given: 1H}
    Failed:
      description: '`internal_error`: a fault in the service, never in the request.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    NotInstalled:
      description: '`not_installed`: a photo was sent to a server without the extra `photo`.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Busy:
      description: '`busy`: too many long requests or uploads, or the server is stopping. Send it again after `Retry-After`.'
      headers:
        Retry-After:
          description: Seconds to wait before sending the request again.
          schema: {type: integer}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
