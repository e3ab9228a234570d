# Generated from the code by `python -m iudex.api.openapi`. Do not edit.
openapi: 3.1.0
info:
  title: Iudex
  version: 1.2.0
  description: |
    Iudex is a rules referee for board games. Your program shows a game, or plays it. Iudex says
    what is legal, what follows from it, and who wins. Each game has its routes under
    `/v1/games/{game}`, and schemas of its own, whose names start with the game's.

    ## A game from start to end

    1. `new` deals a game. Its reply has the **state**: the whole game as one JSON document. You keep
       the state, because the referee keeps nothing.
    2. The reply's `status` says which **seats** (players, counted from 0) are to act, and
       `legal_actions` lists all that they may do.
    3. `apply` takes the state and one of those actions. It gives the next state, the next legal
       actions, and the **events** that happened. Go on until `status.finished` is true.
    4. `scores` then has each seat's points and rank.

    The examples follow one game: the state that `new` gives is the one that the others send.

    ## Secrets

    A state holds the secrets of all seats, so it belongs with whoever hosts the game. A **view** is
    what one seat may know, and is safe to forward to that player. Two strings can stand in for a
    state, and are just as secret: `packed` is the state compressed, and `snapshot` is the id of a
    cached one. A **position** is a state in any of these three forms.

    ## Errors

    An error is a `Problem` with a stable `code`. An action that the rules forbid gets
    `illegal_action`, with the id of the `rule` and a sentence for the player.

    ## Later releases

    They may add routes, options, fields in any reply, types of event, rule ids and codes. So the
    schemas of replies are open: ignore what you do not know, and send a state back whole. A typed
    client that drops unknown fields should ask for `packed` through `include`, and carry that.

    In a request, a field that the service does not know is an error. This document describes the
    clean forms. The service also reads what JSON libraries make of them, such as `2.0` for 2.

    The games belong to their authors and publishers. This is no official product.
servers:
- {url: /}
security: []
tags:
- {name: Trajan, description: By Stefan Feld.}
- {name: Trajan matches, description: 'The service keeps the game, so that no player holds a secret. A match''s id is the
    invitation, and a token is a seat. After a 503 or no reply, repeat the request, but a `join` only if it has a token of
    your own.'}
- {name: Romans Go Home!, description: By Eric B. Vogel.}
- {name: Romans Go Home! matches, description: 'The service keeps the game, so that no player holds a secret. A match''s id
    is the invitation, and a token is a seat. After a 503 or no reply, repeat the request, but a `join` only if it has a token
    of your own.'}
- {name: Service, description: 'What belongs to no one game, and what operators and tools need.'}
- {name: Matches, description: 'The service keeps the game, so that no player holds a secret. A match''s id is the invitation,
    and a token is a seat. After a 503 or no reply, repeat the request, but a `join` only if it has a token of your own.'}
paths:
  /v1/games/trajan/new:
    post:
      tags: [Trajan]
      operationId: trajanNew
      summary: Start a game
      description: The seed fixes all chance. Unless `include` names others, the reply has `setup`, `state`, `status`, `legal_actions`,
        `scores` and `events`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TrajanNewRequest'}
            example: {players: 4, seed: ostia}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TrajanReply'}
              examples:
                example: {$ref: '#/components/examples/TrajanNewReply'}
        '400': {$ref: '#/components/responses/MalformedJsonOrInvalidRequest'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '409': {$ref: '#/components/responses/ImpossibleSetup'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/StoreUnavailable'}
  /v1/games/trajan/legal-actions:
    post:
      tags: [Trajan]
      operationId: trajanLegalActions
      summary: List the legal actions
      description: Each can be posted back as it is. Unless `include` names others, the reply has `status` and `legal_actions`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TrajanLegalActionsRequest'}
            examples:
              example: {$ref: '#/components/examples/TrajanPosition'}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TrajanReply'}
              examples:
                example: {$ref: '#/components/examples/TrajanLegalActionsReply'}
        '400': {$ref: '#/components/responses/MalformedJsonOrInvalidRequest'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '404': {$ref: '#/components/responses/UnknownSnapshot'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '409': {$ref: '#/components/responses/ImpossibleStateOrUnsupportedFormat'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/StoreUnavailable'}
  /v1/games/trajan/apply:
    post:
      tags: [Trajan]
      operationId: trajanApply
      summary: Apply an action, or a batch
      description: Repeat it until `status.finished`. Unless `include` names others, the reply has the next position, in the
        form in which this one came, with `status`, `legal_actions`, `scores` and `events`. The refusal of a single action
        may be shown to its seat; that of a batch can give secrets away.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TrajanApplyRequest'}
            examples:
              example: {$ref: '#/components/examples/TrajanApplyRequest'}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TrajanReply'}
              examples:
                example: {$ref: '#/components/examples/TrajanApplyReply'}
        '400': {$ref: '#/components/responses/MalformedJsonOrInvalidRequest'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '404': {$ref: '#/components/responses/UnknownSnapshot'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '409': {$ref: '#/components/responses/IllegalActionOrImpossibleStateOrUnsupportedFormat'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/StoreUnavailable'}
  /v1/games/trajan/view:
    post:
      tags: [Trajan]
      operationId: trajanView
      summary: Show what one seat may know
      description: 'Without a `seat`, the spectator''s view. `Accept: text/plain` prints it for a terminal.'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TrajanViewRequest'}
            examples:
              example: {$ref: '#/components/examples/TrajanViewRequest'}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TrajanView'}
              examples:
                example: {$ref: '#/components/examples/TrajanViewReply'}
            text/plain:
              schema: {type: string}
        '400': {$ref: '#/components/responses/MalformedJsonOrInvalidRequest'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '404': {$ref: '#/components/responses/UnknownSnapshot'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '409': {$ref: '#/components/responses/ImpossibleStateOrUnsupportedFormat'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/StoreUnavailable'}
  /v1/games/trajan/score:
    post:
      tags: [Trajan]
      operationId: trajanScore
      summary: Itemise the scores
      description: Unless `include` names others, the reply has `status`, `scores` and `projected_scores`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TrajanScoreRequest'}
            examples:
              example: {$ref: '#/components/examples/TrajanPosition'}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TrajanReply'}
              examples:
                example: {$ref: '#/components/examples/TrajanScoreReply'}
        '400': {$ref: '#/components/responses/MalformedJsonOrInvalidRequest'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '404': {$ref: '#/components/responses/UnknownSnapshot'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '409': {$ref: '#/components/responses/ImpossibleStateOrUnsupportedFormat'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/StoreUnavailable'}
  /v1/games/trajan/replay:
    post:
      tags: [Trajan]
      operationId: trajanReplay
      summary: Play a record from its start
      description: A record is a `setup` with `actions` added, and a shorter list is an undo. The reply is as for `new`, with
        the events of the whole game.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TrajanReplayRequest'}
            example:
              players: 4
              seed: ostia
              actions:
              - type: fill_tray
                seat: 0
                colours: [yellow, yellow]
              include: [status, scores]
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TrajanReply'}
              examples:
                example: {$ref: '#/components/examples/TrajanReplayReply'}
        '400': {$ref: '#/components/responses/MalformedJsonOrInvalidRequest'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '409': {$ref: '#/components/responses/IllegalActionOrImpossibleSetup'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/StoreUnavailable'}
  /v1/games/trajan/validate:
    post:
      tags: [Trajan]
      operationId: trajanValidate
      summary: Check a state
      description: Valid means consistent with the rules, not untampered. Unless `include` names others, the reply has `status`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TrajanValidateRequest'}
            examples:
              example: {$ref: '#/components/examples/TrajanPosition'}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TrajanReply'}
              example:
                status:
                  finished: false
                  to_act:
                  - {seat: 0, decision: fill_tray}
                  winners: []
        '400': {$ref: '#/components/responses/MalformedJsonOrInvalidRequest'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '404': {$ref: '#/components/responses/UnknownSnapshot'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '409': {$ref: '#/components/responses/ImpossibleStateOrUnsupportedFormat'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/StoreUnavailable'}
  /v1/games/trajan/snapshots:
    post:
      tags: [Trajan]
      operationId: trajanSnapshots
      summary: Cache a state under an id
      description: A snapshot may vanish before it expires, so keep the state or the record too.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TrajanSnapshotsRequest'}
            examples:
              example: {$ref: '#/components/examples/TrajanPosition'}
      responses:
        '201':
          description: Done.
          headers:
            Location:
              description: Where the state can be fetched.
              required: true
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TrajanSnapshotReply'}
          links:
            GetSnapshot:
              operationId: trajanGetSnapshot
              parameters: {id: $response.body#/snapshot}
        '400': {$ref: '#/components/responses/MalformedJsonOrInvalidRequest'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '409': {$ref: '#/components/responses/ImpossibleStateOrUnsupportedFormat'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/StoreUnavailable'}
  /v1/games/trajan/snapshots/{id}:
    get:
      tags: [Trajan]
      operationId: trajanGetSnapshot
      summary: Fetch a cached state
      parameters:
      - {$ref: '#/components/parameters/SnapshotId'}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TrajanStateReply'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '404': {$ref: '#/components/responses/UnknownSnapshot'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/StoreUnavailable'}
  /v1/games/trajan/expand:
    post:
      tags: [Trajan]
      operationId: trajanExpand
      summary: Apply many lines of actions, each to the same position
      description: 'Each result is what `apply` gives for its line: `status` and `projected_scores` unless `include` names
        other parts, or else a `problem`. A reply over 16 MiB is `too_large`, and so is one with some thousands of different
        texts.'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TrajanExpandRequest'}
            examples:
              example: {$ref: '#/components/examples/TrajanExpandRequest'}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TrajanExpandReply'}
              example:
                results:
                - actions:
                  - type: fill_tray
                    seat: 0
                    colours: [yellow, yellow]
                  status:
                    finished: false
                    to_act:
                    - {seat: 0, decision: fill_tray}
                    winners: []
        '400': {$ref: '#/components/responses/MalformedJsonOrInvalidRequest'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '404': {$ref: '#/components/responses/UnknownSnapshot'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '409': {$ref: '#/components/responses/ImpossibleStateOrUnsupportedFormat'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/StoreUnavailableOrBotsBusy'}
  /v1/games/trajan/sample:
    post:
      tags: [Trajan]
      operationId: trajanSample
      summary: Deal states that fit a view
      description: All that the view's seat cannot see is dealt at random, but for the cards in `known`. Of the view, only
        `seat` and `table` are read.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TrajanSampleRequest'}
            examples:
              example: {$ref: '#/components/examples/TrajanSampleRequest'}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TrajanStateReply'}
        '400': {$ref: '#/components/responses/MalformedJsonOrInvalidRequest'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '409': {$ref: '#/components/responses/ImpossibleStateOrUnsupportedFormat'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/BotsBusy'}
  /v1/games/trajan/playouts:
    post:
      tags: [Trajan]
      operationId: trajanPlayouts
      summary: Play a seat's actions out to the end of the game
      description: All actions are tried on the same samples of the view. The work is bounded, so `played` may be below `count`;
        where not even one game each fits, the request is `too_large`. A seat that is not to act has no legal actions, and
        so no results.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TrajanPlayoutsRequest'}
            examples:
              example: {$ref: '#/components/examples/TrajanPlayoutsRequest'}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TrajanPlayoutsReply'}
              example:
                results:
                - action:
                    type: fill_tray
                    seat: 0
                    colours: [yellow, yellow]
                  played: 2
                  wins: 1
                  mean_points: 18.0
        '400': {$ref: '#/components/responses/MalformedJsonOrInvalidRequest'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '409': {$ref: '#/components/responses/IllegalActionOrImpossibleStateOrUnsupportedFormatOrBotFailed'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/BotsBusy'}
  /v1/games/trajan/autoplay:
    post:
      tags: [Trajan]
      operationId: trajanAutoplay
      summary: Let a bot play some seats
      description: It stops when none of `seats` is to act, after `limit` actions, or after a fixed amount of work; then call
        again. The reply is as for `apply`, with the `actions` played.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TrajanAutoplayRequest'}
            examples:
              example: {$ref: '#/components/examples/TrajanAutoplayRequest'}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TrajanAutoplayReply'}
              examples:
                example: {$ref: '#/components/examples/TrajanAutoplayReply'}
        '400': {$ref: '#/components/responses/MalformedJsonOrInvalidRequest'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '404': {$ref: '#/components/responses/UnknownSnapshot'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '409': {$ref: '#/components/responses/ImpossibleStateOrUnsupportedFormatOrBotFailed'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/StoreUnavailableOrBotsBusy'}
  /v1/games/trajan/tally:
    post:
      tags: [Trajan]
      operationId: trajanTally
      summary: Add up the final scores of a real table
      description: What each player has after the last quarter's election. The final scoring is added to that, with wildcards
        used where they pay best.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TrajanTallyRequest'}
            examples:
              example: {$ref: '#/components/examples/TrajanTallyRequest'}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TrajanTallyAnswer'}
              examples:
                example: {$ref: '#/components/examples/TrajanTallyReply'}
        '400': {$ref: '#/components/responses/MalformedJsonOrInvalidRequest'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '409': {$ref: '#/components/responses/ImpossibleState'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
  /v1/games/trajan/compose:
    post:
      tags: [Trajan]
      operationId: trajanCompose
      summary: Build a position from its description
      description: Makes a valid state with all that is `given`, and fills in the rest from the seed. The reply is as for
        `apply`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TrajanComposeRequest'}
            example:
              players: 4
              seed: ostia
              given:
                quarter: 4
                demands: [bread, games]
                seats:
                - trays:
                    seaport: [blue]
                    forum: [blue]
                  slots:
                  - {tray: forum, tile: 'points:blue-blue'}
                  hand: [wine, wine, wine]
              include: [status, scores]
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TrajanReply'}
              examples:
                example: {$ref: '#/components/examples/TrajanComposeReply'}
        '400': {$ref: '#/components/responses/MalformedJsonOrInvalidRequest'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '409': {$ref: '#/components/responses/ImpossibleSetup'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/StoreUnavailable'}
  /v1/games/trajan/matches:
    post:
      tags: [Trajan matches]
      operationId: trajanCreateMatch
      summary: Create a match
      description: The seats for persons are open until they join, the creator's too. It takes no seed or deal, so its creator
        knows no more than the others.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TrajanCreateMatchRequest'}
            example:
              seats: [person, random, random, random]
      responses:
        '201':
          description: Done.
          headers:
            Location:
              description: The match's address.
              required: true
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TrajanMatchReply'}
          links:
            GetMatch:
              operationId: trajanGetMatch
              parameters: {id: $response.body#/match}
            JoinMatch:
              operationId: trajanJoinMatch
              parameters: {id: $response.body#/match}
            ActInMatch:
              operationId: trajanActInMatch
              parameters: {id: $response.body#/match}
            UndoInMatch:
              operationId: trajanUndoInMatch
              parameters: {id: $response.body#/match}
            StartMatch:
              operationId: trajanStartMatch
              parameters: {id: $response.body#/match}
            LeaveMatch:
              operationId: trajanLeaveMatch
              parameters: {id: $response.body#/match}
            ReplaceInMatch:
              operationId: trajanReplaceInMatch
              parameters: {id: $response.body#/match}
            ResignMatch:
              operationId: trajanResignMatch
              parameters: {id: $response.body#/match}
            AbandonMatch:
              operationId: trajanAbandonMatch
              parameters: {id: $response.body#/match}
            Rematch:
              operationId: trajanRematch
              parameters: {id: $response.body#/match}
            GetMatchRecord:
              operationId: trajanGetMatchRecord
              parameters: {id: $response.body#/match}
        '400': {$ref: '#/components/responses/MalformedJsonOrInvalidRequest'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '404': {$ref: '#/components/responses/MatchesOff'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '409': {$ref: '#/components/responses/ImpossibleSetup'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/StoreUnavailableOrTooManyMatches'}
  /v1/games/trajan/matches/{id}/join:
    post:
      tags: [Trajan matches]
      operationId: trajanJoinMatch
      summary: Take a seat in a match
      description: The game starts when no seat is open. A token that has a seat gets that seat again, also from a bot. The
        bearer token counts as `token`; with neither, one is drawn.
      security:
      - token: []
      - {}
      parameters:
      - {$ref: '#/components/parameters/MatchId'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TrajanJoinMatchRequest'}
            example: {name: Eagle}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TrajanJoinReply'}
        '400': {$ref: '#/components/responses/MalformedJsonOrInvalidRequest'}
        '401': {$ref: '#/components/responses/UnknownToken'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '404': {$ref: '#/components/responses/UnknownGameOrUnknownMatchOrMatchesOff'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '409': {$ref: '#/components/responses/UnsupportedFormatOrSeatTaken'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/StoreUnavailable'}
  /v1/games/trajan/matches/{id}:
    get:
      tags: [Trajan matches]
      operationId: trajanGetMatch
      summary: Fetch a match, or wait for it to change
      description: Without a token, as a spectator sees it. A `wait` that is up answers as usual.
      security:
      - token: []
      - {}
      parameters:
      - {$ref: '#/components/parameters/MatchId'}
      - {$ref: '#/components/parameters/Language'}
      - {$ref: '#/components/parameters/Names'}
      - {$ref: '#/components/parameters/Describe'}
      - {$ref: '#/components/parameters/Hints'}
      - {$ref: '#/components/parameters/After'}
      - {$ref: '#/components/parameters/Wait'}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TrajanMatchReply'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/UnknownToken'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '404': {$ref: '#/components/responses/UnknownGameOrUnknownMatchOrMatchesOff'}
        '409': {$ref: '#/components/responses/UnsupportedFormat'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/StoreUnavailable'}
  /v1/games/trajan/matches/{id}/act:
    post:
      tags: [Trajan matches]
      operationId: trajanActInMatch
      summary: Play an action in a match
      description: A repeat of the seat's last accepted request changes nothing.
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/MatchId'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TrajanActInMatchRequest'}
            example:
              step: 0
              action:
                type: fill_tray
                seat: 0
                colours: [yellow, yellow]
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TrajanMatchReply'}
        '400': {$ref: '#/components/responses/MalformedJsonOrInvalidRequest'}
        '401': {$ref: '#/components/responses/TokenRequiredOrUnknownToken'}
        '403': {$ref: '#/components/responses/NotYourSeatOrOriginNotAllowed'}
        '404': {$ref: '#/components/responses/UnknownGameOrUnknownMatchOrMatchesOff'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '409': {$ref: '#/components/responses/IllegalActionOrUnsupportedFormatOrMatchNotStartedOrStaleStep'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/StoreUnavailable'}
  /v1/games/trajan/matches/{id}/undo:
    post:
      tags: [Trajan matches]
      operationId: trajanUndoInMatch
      summary: Take back an action in a match
      description: Takes back the last action that stands, if the caller chose it, it revealed nothing, and the game is not
        over. A seat has 300 undos and returns.
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/MatchId'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TrajanUndoInMatchRequest'}
            example: {step: 1}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TrajanMatchReply'}
        '400': {$ref: '#/components/responses/MalformedJsonOrInvalidRequest'}
        '401': {$ref: '#/components/responses/TokenRequiredOrUnknownToken'}
        '403': {$ref: '#/components/responses/NotYourSeatOrOriginNotAllowed'}
        '404': {$ref: '#/components/responses/UnknownGameOrUnknownMatchOrMatchesOff'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '409': {$ref: '#/components/responses/UnsupportedFormatOrMatchNotStartedOrStaleStepOrCannotUndo'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/StoreUnavailable'}
  /v1/games/trajan/matches/{id}/start:
    post:
      tags: [Trajan matches]
      operationId: trajanStartMatch
      summary: Start a match with bots in its open seats
      description: Once it has started, this changes nothing.
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/MatchId'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TrajanStartMatchRequest'}
            example: {level: greedy}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TrajanMatchReply'}
        '400': {$ref: '#/components/responses/MalformedJsonOrInvalidRequest'}
        '401': {$ref: '#/components/responses/TokenRequiredOrUnknownToken'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '404': {$ref: '#/components/responses/UnknownGameOrUnknownMatchOrMatchesOff'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '409': {$ref: '#/components/responses/UnsupportedFormat'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/StoreUnavailable'}
  /v1/games/trajan/matches/{id}/leave:
    post:
      tags: [Trajan matches]
      operationId: trajanLeaveMatch
      summary: Give a seat to a bot
      description: Before the start it opens the seat again, and ends the token.
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/MatchId'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TrajanLeaveMatchRequest'}
            example: {level: greedy}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TrajanMatchReply'}
        '400': {$ref: '#/components/responses/MalformedJsonOrInvalidRequest'}
        '401': {$ref: '#/components/responses/TokenRequiredOrUnknownToken'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '404': {$ref: '#/components/responses/UnknownGameOrUnknownMatchOrMatchesOff'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '409': {$ref: '#/components/responses/UnsupportedFormat'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/StoreUnavailable'}
  /v1/games/trajan/matches/{id}/replace:
    post:
      tags: [Trajan matches]
      operationId: trajanReplaceInMatch
      summary: Give a silent rival's seat to a bot
      description: In a match without a clock, once the seat has been asked and silent for 7 days. Its player may come back.
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/MatchId'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TrajanReplaceInMatchRequest'}
            example: {seat: 1}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TrajanMatchReply'}
        '400': {$ref: '#/components/responses/MalformedJsonOrInvalidRequest'}
        '401': {$ref: '#/components/responses/TokenRequiredOrUnknownToken'}
        '403': {$ref: '#/components/responses/NotYourSeatOrOriginNotAllowed'}
        '404': {$ref: '#/components/responses/UnknownGameOrUnknownMatchOrMatchesOff'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '409': {$ref: '#/components/responses/UnsupportedFormatOrMatchNotStartedOrCannotReplace'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/StoreUnavailable'}
  /v1/games/trajan/matches/{id}/resign:
    post:
      tags: [Trajan matches]
      operationId: trajanResignMatch
      summary: Resign from a match
      description: The seat can no longer win, or come back. If one other is left, it wins; if only bots are, nobody does.
        Otherwise a bot plays the seat to the end.
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/MatchId'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TrajanResignMatchRequest'}
            example: {describe: true}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TrajanMatchReply'}
        '400': {$ref: '#/components/responses/MalformedJsonOrInvalidRequest'}
        '401': {$ref: '#/components/responses/TokenRequiredOrUnknownToken'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '404': {$ref: '#/components/responses/UnknownGameOrUnknownMatchOrMatchesOff'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '409': {$ref: '#/components/responses/UnsupportedFormatOrMatchNotStarted'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/StoreUnavailable'}
  /v1/games/trajan/matches/{id}/abandon:
    post:
      tags: [Trajan matches]
      operationId: trajanAbandonMatch
      summary: Ask to end a match with no winner
      description: It ends when every person who holds a seat has asked.
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/MatchId'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TrajanAbandonMatchRequest'}
            example: {agree: true}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TrajanMatchReply'}
        '400': {$ref: '#/components/responses/MalformedJsonOrInvalidRequest'}
        '401': {$ref: '#/components/responses/TokenRequiredOrUnknownToken'}
        '403': {$ref: '#/components/responses/NotYourSeatOrOriginNotAllowed'}
        '404': {$ref: '#/components/responses/UnknownGameOrUnknownMatchOrMatchesOff'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '409': {$ref: '#/components/responses/UnsupportedFormatOrMatchNotStarted'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/StoreUnavailable'}
  /v1/games/trajan/matches/{id}/rematch:
    post:
      tags: [Trajan matches]
      operationId: trajanRematch
      summary: Ask for a rematch
      description: Answers with the next match, in which each player has moved on one seat and keeps their token. It starts
        when all have asked.
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/MatchId'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TrajanRematchRequest'}
            example: {describe: true}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TrajanMatchReply'}
        '400': {$ref: '#/components/responses/MalformedJsonOrInvalidRequest'}
        '401': {$ref: '#/components/responses/TokenRequiredOrUnknownToken'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '404': {$ref: '#/components/responses/UnknownGameOrUnknownMatchOrMatchesOff'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '409': {$ref: '#/components/responses/UnsupportedFormatOrMatchNotOver'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/StoreUnavailableOrTooManyMatches'}
  /v1/games/trajan/matches/{id}/record:
    get:
      tags: [Trajan matches]
      operationId: trajanGetMatchRecord
      summary: Fetch the record of a finished match
      description: For its players alone. It is the body of `replay`.
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/MatchId'}
      - {$ref: '#/components/parameters/Language'}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TrajanMatchRecord'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/TokenRequiredOrUnknownToken'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '404': {$ref: '#/components/responses/UnknownGameOrUnknownMatchOrMatchesOff'}
        '409': {$ref: '#/components/responses/UnsupportedFormatOrMatchNotOver'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/StoreUnavailable'}
  /v1/games/trajan:
    get:
      tags: [Trajan]
      operationId: trajanGame
      summary: Give the player counts, options and components
      parameters:
      - {$ref: '#/components/parameters/Language'}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TrajanGame'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '500': {$ref: '#/components/responses/InternalError'}
  /v1/games/trajan/rules:
    get:
      tags: [Trajan]
      operationId: trajanRules
      summary: Give each rule's id and wording
      parameters:
      - {$ref: '#/components/parameters/Language'}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TrajanRuleList'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '500': {$ref: '#/components/responses/InternalError'}
  /v1/games/romans-go-home/new:
    post:
      tags: [Romans Go Home!]
      operationId: romansGoHomeNew
      summary: Start a game
      description: The seed fixes all chance. Unless `include` names others, the reply has `setup`, `state`, `status`, `legal_actions`,
        `scores` and `events`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RomansGoHomeNewRequest'}
            example: {players: 4, seed: ostia}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RomansGoHomeReply'}
              examples:
                example: {$ref: '#/components/examples/RomansGoHomeNewReply'}
        '400': {$ref: '#/components/responses/MalformedJsonOrInvalidRequest'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '409': {$ref: '#/components/responses/ImpossibleSetup'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/StoreUnavailable'}
  /v1/games/romans-go-home/legal-actions:
    post:
      tags: [Romans Go Home!]
      operationId: romansGoHomeLegalActions
      summary: List the legal actions
      description: Each can be posted back as it is. Unless `include` names others, the reply has `status` and `legal_actions`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RomansGoHomeLegalActionsRequest'}
            examples:
              example: {$ref: '#/components/examples/RomansGoHomePosition'}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RomansGoHomeReply'}
              examples:
                example: {$ref: '#/components/examples/RomansGoHomeLegalActionsReply'}
        '400': {$ref: '#/components/responses/MalformedJsonOrInvalidRequest'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '404': {$ref: '#/components/responses/UnknownSnapshot'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '409': {$ref: '#/components/responses/ImpossibleStateOrUnsupportedFormat'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/StoreUnavailable'}
  /v1/games/romans-go-home/apply:
    post:
      tags: [Romans Go Home!]
      operationId: romansGoHomeApply
      summary: Apply an action, or a batch
      description: Repeat it until `status.finished`. Unless `include` names others, the reply has the next position, in the
        form in which this one came, with `status`, `legal_actions`, `scores` and `events`. The refusal of a single action
        may be shown to its seat; that of a batch can give secrets away.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RomansGoHomeApplyRequest'}
            examples:
              example: {$ref: '#/components/examples/RomansGoHomeApplyRequest'}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RomansGoHomeReply'}
              examples:
                example: {$ref: '#/components/examples/RomansGoHomeApplyReply'}
        '400': {$ref: '#/components/responses/MalformedJsonOrInvalidRequest'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '404': {$ref: '#/components/responses/UnknownSnapshot'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '409': {$ref: '#/components/responses/IllegalActionOrImpossibleStateOrUnsupportedFormat'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/StoreUnavailable'}
  /v1/games/romans-go-home/view:
    post:
      tags: [Romans Go Home!]
      operationId: romansGoHomeView
      summary: Show what one seat may know
      description: 'Without a `seat`, the spectator''s view. `Accept: text/plain` prints it for a terminal.'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RomansGoHomeViewRequest'}
            examples:
              example: {$ref: '#/components/examples/RomansGoHomeViewRequest'}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RomansGoHomeView'}
              examples:
                example: {$ref: '#/components/examples/RomansGoHomeViewReply'}
            text/plain:
              schema: {type: string}
        '400': {$ref: '#/components/responses/MalformedJsonOrInvalidRequest'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '404': {$ref: '#/components/responses/UnknownSnapshot'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '409': {$ref: '#/components/responses/ImpossibleStateOrUnsupportedFormat'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/StoreUnavailable'}
  /v1/games/romans-go-home/score:
    post:
      tags: [Romans Go Home!]
      operationId: romansGoHomeScore
      summary: Itemise the scores
      description: Unless `include` names others, the reply has `status`, `scores` and `projected_scores`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RomansGoHomeScoreRequest'}
            examples:
              example: {$ref: '#/components/examples/RomansGoHomePosition'}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RomansGoHomeReply'}
              examples:
                example: {$ref: '#/components/examples/RomansGoHomeScoreReply'}
        '400': {$ref: '#/components/responses/MalformedJsonOrInvalidRequest'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '404': {$ref: '#/components/responses/UnknownSnapshot'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '409': {$ref: '#/components/responses/ImpossibleStateOrUnsupportedFormat'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/StoreUnavailable'}
  /v1/games/romans-go-home/replay:
    post:
      tags: [Romans Go Home!]
      operationId: romansGoHomeReplay
      summary: Play a record from its start
      description: A record is a `setup` with `actions` added, and a shorter list is an undo. The reply is as for `new`, with
        the events of the whole game.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RomansGoHomeReplayRequest'}
            example:
              players: 4
              seed: ostia
              actions:
              - type: place
                seat: 0
                cards: [archer]
              include: [status, scores]
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RomansGoHomeReply'}
              examples:
                example: {$ref: '#/components/examples/RomansGoHomeReplayReply'}
        '400': {$ref: '#/components/responses/MalformedJsonOrInvalidRequest'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '409': {$ref: '#/components/responses/IllegalActionOrImpossibleSetup'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/StoreUnavailable'}
  /v1/games/romans-go-home/validate:
    post:
      tags: [Romans Go Home!]
      operationId: romansGoHomeValidate
      summary: Check a state
      description: Valid means consistent with the rules, not untampered. Unless `include` names others, the reply has `status`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RomansGoHomeValidateRequest'}
            examples:
              example: {$ref: '#/components/examples/RomansGoHomePosition'}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RomansGoHomeReply'}
              example:
                status:
                  finished: false
                  to_act:
                  - {seat: 0, decision: place}
                  - {seat: 1, decision: place}
                  - {seat: 2, decision: place}
                  - {seat: 3, decision: place}
                  winners: []
        '400': {$ref: '#/components/responses/MalformedJsonOrInvalidRequest'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '404': {$ref: '#/components/responses/UnknownSnapshot'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '409': {$ref: '#/components/responses/ImpossibleStateOrUnsupportedFormat'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/StoreUnavailable'}
  /v1/games/romans-go-home/snapshots:
    post:
      tags: [Romans Go Home!]
      operationId: romansGoHomeSnapshots
      summary: Cache a state under an id
      description: A snapshot may vanish before it expires, so keep the state or the record too.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RomansGoHomeSnapshotsRequest'}
            examples:
              example: {$ref: '#/components/examples/RomansGoHomePosition'}
      responses:
        '201':
          description: Done.
          headers:
            Location:
              description: Where the state can be fetched.
              required: true
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RomansGoHomeSnapshotReply'}
          links:
            GetSnapshot:
              operationId: romansGoHomeGetSnapshot
              parameters: {id: $response.body#/snapshot}
        '400': {$ref: '#/components/responses/MalformedJsonOrInvalidRequest'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '409': {$ref: '#/components/responses/ImpossibleStateOrUnsupportedFormat'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/StoreUnavailable'}
  /v1/games/romans-go-home/snapshots/{id}:
    get:
      tags: [Romans Go Home!]
      operationId: romansGoHomeGetSnapshot
      summary: Fetch a cached state
      parameters:
      - {$ref: '#/components/parameters/SnapshotId'}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RomansGoHomeStateReply'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '404': {$ref: '#/components/responses/UnknownSnapshot'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/StoreUnavailable'}
  /v1/games/romans-go-home/expand:
    post:
      tags: [Romans Go Home!]
      operationId: romansGoHomeExpand
      summary: Apply many lines of actions, each to the same position
      description: 'Each result is what `apply` gives for its line: `status` and `projected_scores` unless `include` names
        other parts, or else a `problem`. A reply over 16 MiB is `too_large`, and so is one with some thousands of different
        texts.'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RomansGoHomeExpandRequest'}
            examples:
              example: {$ref: '#/components/examples/RomansGoHomeExpandRequest'}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RomansGoHomeExpandReply'}
              example:
                results:
                - actions:
                  - type: place
                    seat: 0
                    cards: [archer]
                  status:
                    finished: false
                    to_act:
                    - {seat: 0, decision: place}
                    - {seat: 1, decision: place}
                    - {seat: 2, decision: place}
                    - {seat: 3, decision: place}
                    winners: []
        '400': {$ref: '#/components/responses/MalformedJsonOrInvalidRequest'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '404': {$ref: '#/components/responses/UnknownSnapshot'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '409': {$ref: '#/components/responses/ImpossibleStateOrUnsupportedFormat'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/StoreUnavailableOrBotsBusy'}
  /v1/games/romans-go-home/sample:
    post:
      tags: [Romans Go Home!]
      operationId: romansGoHomeSample
      summary: Deal states that fit a view
      description: All that the view's seat cannot see is dealt at random, but for the cards in `known`. Of the view, only
        `seat` and `table` are read.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RomansGoHomeSampleRequest'}
            examples:
              example: {$ref: '#/components/examples/RomansGoHomeSampleRequest'}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RomansGoHomeStateReply'}
        '400': {$ref: '#/components/responses/MalformedJsonOrInvalidRequest'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '409': {$ref: '#/components/responses/ImpossibleStateOrUnsupportedFormat'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/BotsBusy'}
  /v1/games/romans-go-home/playouts:
    post:
      tags: [Romans Go Home!]
      operationId: romansGoHomePlayouts
      summary: Play a seat's actions out to the end of the game
      description: All actions are tried on the same samples of the view. The work is bounded, so `played` may be below `count`;
        where not even one game each fits, the request is `too_large`. A seat that is not to act has no legal actions, and
        so no results.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RomansGoHomePlayoutsRequest'}
            examples:
              example: {$ref: '#/components/examples/RomansGoHomePlayoutsRequest'}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RomansGoHomePlayoutsReply'}
              example:
                results:
                - action:
                    type: place
                    seat: 0
                    cards: [archer]
                  played: 2
                  wins: 1
                  mean_points: 17.5
        '400': {$ref: '#/components/responses/MalformedJsonOrInvalidRequest'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '409': {$ref: '#/components/responses/IllegalActionOrImpossibleStateOrUnsupportedFormatOrBotFailed'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/BotsBusy'}
  /v1/games/romans-go-home/autoplay:
    post:
      tags: [Romans Go Home!]
      operationId: romansGoHomeAutoplay
      summary: Let a bot play some seats
      description: It stops when none of `seats` is to act, after `limit` actions, or after a fixed amount of work; then call
        again. The reply is as for `apply`, with the `actions` played.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RomansGoHomeAutoplayRequest'}
            examples:
              example: {$ref: '#/components/examples/RomansGoHomeAutoplayRequest'}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RomansGoHomeAutoplayReply'}
              examples:
                example: {$ref: '#/components/examples/RomansGoHomeAutoplayReply'}
        '400': {$ref: '#/components/responses/MalformedJsonOrInvalidRequest'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '404': {$ref: '#/components/responses/UnknownSnapshot'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '409': {$ref: '#/components/responses/ImpossibleStateOrUnsupportedFormatOrBotFailed'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/StoreUnavailableOrBotsBusy'}
  /v1/games/romans-go-home/battle:
    post:
      tags: [Romans Go Home!]
      operationId: romansGoHomeBattle
      summary: Find out who wins one battle
      description: Each clan's cards, just after they are turned up. Forts and points are left out.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RomansGoHomeBattleRequest'}
            example:
              clans:
              - fresh: druid
                older: [archer]
              - {fresh: queen}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RomansGoHomeBattleAnswer'}
              examples:
                example: {$ref: '#/components/examples/RomansGoHomeBattleReply'}
        '400': {$ref: '#/components/responses/MalformedJsonOrInvalidRequest'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '409': {$ref: '#/components/responses/ImpossibleState'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
  /v1/games/romans-go-home/compose:
    post:
      tags: [Romans Go Home!]
      operationId: romansGoHomeCompose
      summary: Build a position from its description
      description: Makes a valid state with all that is `given`, and fills in the rest from the seed. The reply is as for
        `apply`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RomansGoHomeComposeRequest'}
            example:
              players: 4
              seed: ostia
              given:
                round: 3
                clans:
                - forts: [-3, -2]
                - forts: [7, 8]
              include: [status, scores]
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RomansGoHomeReply'}
              examples:
                example: {$ref: '#/components/examples/RomansGoHomeComposeReply'}
        '400': {$ref: '#/components/responses/MalformedJsonOrInvalidRequest'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '409': {$ref: '#/components/responses/ImpossibleSetup'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/StoreUnavailable'}
  /v1/games/romans-go-home/matches:
    post:
      tags: [Romans Go Home! matches]
      operationId: romansGoHomeCreateMatch
      summary: Create a match
      description: The seats for persons are open until they join, the creator's too. It takes no seed or deal, so its creator
        knows no more than the others.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RomansGoHomeCreateMatchRequest'}
            example:
              seats: [person, random, random, random]
      responses:
        '201':
          description: Done.
          headers:
            Location:
              description: The match's address.
              required: true
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RomansGoHomeMatchReply'}
          links:
            GetMatch:
              operationId: romansGoHomeGetMatch
              parameters: {id: $response.body#/match}
            JoinMatch:
              operationId: romansGoHomeJoinMatch
              parameters: {id: $response.body#/match}
            ActInMatch:
              operationId: romansGoHomeActInMatch
              parameters: {id: $response.body#/match}
            UndoInMatch:
              operationId: romansGoHomeUndoInMatch
              parameters: {id: $response.body#/match}
            StartMatch:
              operationId: romansGoHomeStartMatch
              parameters: {id: $response.body#/match}
            LeaveMatch:
              operationId: romansGoHomeLeaveMatch
              parameters: {id: $response.body#/match}
            ReplaceInMatch:
              operationId: romansGoHomeReplaceInMatch
              parameters: {id: $response.body#/match}
            ResignMatch:
              operationId: romansGoHomeResignMatch
              parameters: {id: $response.body#/match}
            AbandonMatch:
              operationId: romansGoHomeAbandonMatch
              parameters: {id: $response.body#/match}
            Rematch:
              operationId: romansGoHomeRematch
              parameters: {id: $response.body#/match}
            GetMatchRecord:
              operationId: romansGoHomeGetMatchRecord
              parameters: {id: $response.body#/match}
        '400': {$ref: '#/components/responses/MalformedJsonOrInvalidRequest'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '404': {$ref: '#/components/responses/MatchesOff'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '409': {$ref: '#/components/responses/ImpossibleSetup'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/StoreUnavailableOrTooManyMatches'}
  /v1/games/romans-go-home/matches/{id}/join:
    post:
      tags: [Romans Go Home! matches]
      operationId: romansGoHomeJoinMatch
      summary: Take a seat in a match
      description: The game starts when no seat is open. A token that has a seat gets that seat again, also from a bot. The
        bearer token counts as `token`; with neither, one is drawn.
      security:
      - token: []
      - {}
      parameters:
      - {$ref: '#/components/parameters/MatchId'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RomansGoHomeJoinMatchRequest'}
            example: {name: Eagle}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RomansGoHomeJoinReply'}
        '400': {$ref: '#/components/responses/MalformedJsonOrInvalidRequest'}
        '401': {$ref: '#/components/responses/UnknownToken'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '404': {$ref: '#/components/responses/UnknownGameOrUnknownMatchOrMatchesOff'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '409': {$ref: '#/components/responses/UnsupportedFormatOrSeatTaken'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/StoreUnavailable'}
  /v1/games/romans-go-home/matches/{id}:
    get:
      tags: [Romans Go Home! matches]
      operationId: romansGoHomeGetMatch
      summary: Fetch a match, or wait for it to change
      description: Without a token, as a spectator sees it. A `wait` that is up answers as usual.
      security:
      - token: []
      - {}
      parameters:
      - {$ref: '#/components/parameters/MatchId'}
      - {$ref: '#/components/parameters/Language'}
      - {$ref: '#/components/parameters/Names'}
      - {$ref: '#/components/parameters/Describe'}
      - {$ref: '#/components/parameters/Hints'}
      - {$ref: '#/components/parameters/After'}
      - {$ref: '#/components/parameters/Wait'}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RomansGoHomeMatchReply'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/UnknownToken'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '404': {$ref: '#/components/responses/UnknownGameOrUnknownMatchOrMatchesOff'}
        '409': {$ref: '#/components/responses/UnsupportedFormat'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/StoreUnavailable'}
  /v1/games/romans-go-home/matches/{id}/act:
    post:
      tags: [Romans Go Home! matches]
      operationId: romansGoHomeActInMatch
      summary: Play an action in a match
      description: A repeat of the seat's last accepted request changes nothing.
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/MatchId'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RomansGoHomeActInMatchRequest'}
            example:
              step: 0
              action:
                type: place
                seat: 0
                cards: [archer]
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RomansGoHomeMatchReply'}
        '400': {$ref: '#/components/responses/MalformedJsonOrInvalidRequest'}
        '401': {$ref: '#/components/responses/TokenRequiredOrUnknownToken'}
        '403': {$ref: '#/components/responses/NotYourSeatOrOriginNotAllowed'}
        '404': {$ref: '#/components/responses/UnknownGameOrUnknownMatchOrMatchesOff'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '409': {$ref: '#/components/responses/IllegalActionOrUnsupportedFormatOrMatchNotStartedOrStaleStep'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/StoreUnavailable'}
  /v1/games/romans-go-home/matches/{id}/undo:
    post:
      tags: [Romans Go Home! matches]
      operationId: romansGoHomeUndoInMatch
      summary: Take back an action in a match
      description: Takes back the last action that stands, if the caller chose it, it revealed nothing, and the game is not
        over. A seat has 300 undos and returns.
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/MatchId'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RomansGoHomeUndoInMatchRequest'}
            example: {step: 1}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RomansGoHomeMatchReply'}
        '400': {$ref: '#/components/responses/MalformedJsonOrInvalidRequest'}
        '401': {$ref: '#/components/responses/TokenRequiredOrUnknownToken'}
        '403': {$ref: '#/components/responses/NotYourSeatOrOriginNotAllowed'}
        '404': {$ref: '#/components/responses/UnknownGameOrUnknownMatchOrMatchesOff'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '409': {$ref: '#/components/responses/UnsupportedFormatOrMatchNotStartedOrStaleStepOrCannotUndo'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/StoreUnavailable'}
  /v1/games/romans-go-home/matches/{id}/start:
    post:
      tags: [Romans Go Home! matches]
      operationId: romansGoHomeStartMatch
      summary: Start a match with bots in its open seats
      description: Once it has started, this changes nothing.
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/MatchId'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RomansGoHomeStartMatchRequest'}
            example: {level: greedy}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RomansGoHomeMatchReply'}
        '400': {$ref: '#/components/responses/MalformedJsonOrInvalidRequest'}
        '401': {$ref: '#/components/responses/TokenRequiredOrUnknownToken'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '404': {$ref: '#/components/responses/UnknownGameOrUnknownMatchOrMatchesOff'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '409': {$ref: '#/components/responses/UnsupportedFormat'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/StoreUnavailable'}
  /v1/games/romans-go-home/matches/{id}/leave:
    post:
      tags: [Romans Go Home! matches]
      operationId: romansGoHomeLeaveMatch
      summary: Give a seat to a bot
      description: Before the start it opens the seat again, and ends the token.
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/MatchId'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RomansGoHomeLeaveMatchRequest'}
            example: {level: greedy}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RomansGoHomeMatchReply'}
        '400': {$ref: '#/components/responses/MalformedJsonOrInvalidRequest'}
        '401': {$ref: '#/components/responses/TokenRequiredOrUnknownToken'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '404': {$ref: '#/components/responses/UnknownGameOrUnknownMatchOrMatchesOff'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '409': {$ref: '#/components/responses/UnsupportedFormat'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/StoreUnavailable'}
  /v1/games/romans-go-home/matches/{id}/replace:
    post:
      tags: [Romans Go Home! matches]
      operationId: romansGoHomeReplaceInMatch
      summary: Give a silent rival's seat to a bot
      description: In a match without a clock, once the seat has been asked and silent for 7 days. Its player may come back.
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/MatchId'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RomansGoHomeReplaceInMatchRequest'}
            example: {seat: 1}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RomansGoHomeMatchReply'}
        '400': {$ref: '#/components/responses/MalformedJsonOrInvalidRequest'}
        '401': {$ref: '#/components/responses/TokenRequiredOrUnknownToken'}
        '403': {$ref: '#/components/responses/NotYourSeatOrOriginNotAllowed'}
        '404': {$ref: '#/components/responses/UnknownGameOrUnknownMatchOrMatchesOff'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '409': {$ref: '#/components/responses/UnsupportedFormatOrMatchNotStartedOrCannotReplace'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/StoreUnavailable'}
  /v1/games/romans-go-home/matches/{id}/resign:
    post:
      tags: [Romans Go Home! matches]
      operationId: romansGoHomeResignMatch
      summary: Resign from a match
      description: The seat can no longer win, or come back. If one other is left, it wins; if only bots are, nobody does.
        Otherwise a bot plays the seat to the end.
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/MatchId'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RomansGoHomeResignMatchRequest'}
            example: {describe: true}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RomansGoHomeMatchReply'}
        '400': {$ref: '#/components/responses/MalformedJsonOrInvalidRequest'}
        '401': {$ref: '#/components/responses/TokenRequiredOrUnknownToken'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '404': {$ref: '#/components/responses/UnknownGameOrUnknownMatchOrMatchesOff'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '409': {$ref: '#/components/responses/UnsupportedFormatOrMatchNotStarted'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/StoreUnavailable'}
  /v1/games/romans-go-home/matches/{id}/abandon:
    post:
      tags: [Romans Go Home! matches]
      operationId: romansGoHomeAbandonMatch
      summary: Ask to end a match with no winner
      description: It ends when every person who holds a seat has asked.
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/MatchId'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RomansGoHomeAbandonMatchRequest'}
            example: {agree: true}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RomansGoHomeMatchReply'}
        '400': {$ref: '#/components/responses/MalformedJsonOrInvalidRequest'}
        '401': {$ref: '#/components/responses/TokenRequiredOrUnknownToken'}
        '403': {$ref: '#/components/responses/NotYourSeatOrOriginNotAllowed'}
        '404': {$ref: '#/components/responses/UnknownGameOrUnknownMatchOrMatchesOff'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '409': {$ref: '#/components/responses/UnsupportedFormatOrMatchNotStarted'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/StoreUnavailable'}
  /v1/games/romans-go-home/matches/{id}/rematch:
    post:
      tags: [Romans Go Home! matches]
      operationId: romansGoHomeRematch
      summary: Ask for a rematch
      description: Answers with the next match, in which each player has moved on one seat and keeps their token. It starts
        when all have asked.
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/MatchId'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RomansGoHomeRematchRequest'}
            example: {describe: true}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RomansGoHomeMatchReply'}
        '400': {$ref: '#/components/responses/MalformedJsonOrInvalidRequest'}
        '401': {$ref: '#/components/responses/TokenRequiredOrUnknownToken'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '404': {$ref: '#/components/responses/UnknownGameOrUnknownMatchOrMatchesOff'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '409': {$ref: '#/components/responses/UnsupportedFormatOrMatchNotOver'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/StoreUnavailableOrTooManyMatches'}
  /v1/games/romans-go-home/matches/{id}/record:
    get:
      tags: [Romans Go Home! matches]
      operationId: romansGoHomeGetMatchRecord
      summary: Fetch the record of a finished match
      description: For its players alone. It is the body of `replay`.
      security:
      - token: []
      parameters:
      - {$ref: '#/components/parameters/MatchId'}
      - {$ref: '#/components/parameters/Language'}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RomansGoHomeMatchRecord'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '401': {$ref: '#/components/responses/TokenRequiredOrUnknownToken'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '404': {$ref: '#/components/responses/UnknownGameOrUnknownMatchOrMatchesOff'}
        '409': {$ref: '#/components/responses/UnsupportedFormatOrMatchNotOver'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/StoreUnavailable'}
  /v1/games/romans-go-home:
    get:
      tags: [Romans Go Home!]
      operationId: romansGoHomeGame
      summary: Give the player counts, options and components
      parameters:
      - {$ref: '#/components/parameters/Language'}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RomansGoHomeGame'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '500': {$ref: '#/components/responses/InternalError'}
  /v1/games/romans-go-home/rules:
    get:
      tags: [Romans Go Home!]
      operationId: romansGoHomeRules
      summary: Give each rule's id and wording
      parameters:
      - {$ref: '#/components/parameters/Language'}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RomansGoHomeRuleList'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '500': {$ref: '#/components/responses/InternalError'}
  /v1/games:
    get:
      tags: [Service]
      operationId: listGames
      summary: List the games
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GameList'}
        '400': {$ref: '#/components/responses/InvalidRequest'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '500': {$ref: '#/components/responses/InternalError'}
  /v1/matches/poll:
    post:
      tags: [Matches]
      operationId: pollMatches
      summary: Look at many matches, or wait for one of them to change
      description: It answers as soon as one is past its `after` or has none, and lists all, in order. One that is unknown,
        or has a wrong token, has a `problem` in place of all but `game` and `match`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PollMatchesRequest'}
            example:
              matches:
              - {game: trajan, match: q3V, after: 17}
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PollReply'}
        '400': {$ref: '#/components/responses/MalformedJsonOrInvalidRequest'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '404': {$ref: '#/components/responses/MatchesOff'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '500': {$ref: '#/components/responses/InternalError'}
        '503': {$ref: '#/components/responses/StoreUnavailable'}
  /healthz:
    get:
      tags: [Service]
      operationId: health
      summary: Tell whether the process is up
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Health'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '500': {$ref: '#/components/responses/InternalError'}
  /readyz:
    get:
      tags: [Service]
      operationId: readiness
      summary: Report the store's condition
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Readiness'}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '500': {$ref: '#/components/responses/InternalError'}
  /metrics:
    get:
      tags: [Service]
      operationId: metrics
      summary: Give Prometheus its metrics
      responses:
        '200':
          description: Done.
          content:
            text/plain:
              schema: {type: string}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '500': {$ref: '#/components/responses/InternalError'}
  /openapi.json:
    get:
      tags: [Service]
      operationId: openapiJson
      summary: Give this document
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: {type: object}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '500': {$ref: '#/components/responses/InternalError'}
  /openapi.yaml:
    get:
      tags: [Service]
      operationId: openapiYaml
      summary: Give this document as YAML
      responses:
        '200':
          description: Done.
          content:
            application/yaml:
              schema: {type: object}
        '403': {$ref: '#/components/responses/OriginNotAllowed'}
        '500': {$ref: '#/components/responses/InternalError'}
components:
  securitySchemes:
    token: {type: http, scheme: bearer, description: 'A seat''s token, as `join` gives it.'}
  parameters:
    SnapshotId:
      name: id
      in: path
      description: The `snapshot` of an earlier reply.
      required: true
      schema: {type: string}
    MatchId:
      name: id
      in: path
      description: The `match` of an earlier reply.
      required: true
      schema: {type: string}
    Language:
      name: language
      in: query
      description: 'Of all that players read: `de`, `en`. By default `en`. Case and region are free, as in `de-CH`.'
      schema: {type: string}
    Names:
      name: names
      in: query
      description: By seat, for the seats that have no name of their own.
      schema:
        type: array
        items:
          type: [string, 'null']
          minLength: 1
          maxLength: 40
        maxItems: 4
    Describe:
      name: describe
      in: query
      description: Adds a `text` to each action and event.
      schema: {type: boolean}
    Hints:
      name: hints
      in: query
      description: Adds `hints` to each player's view, or without views as a part.
      schema: {type: boolean}
    After:
      name: after
      in: query
      description: A `version`. The view has the events since then, or with 0 all of them.
      schema: {type: integer, minimum: 0, maximum: 9007199254740991, format: int64}
    Wait:
      name: wait
      in: query
      description: Seconds for which to hold the request until a `version` is past its `after`.
      schema: {type: number, minimum: 0.0, maximum: 25.0}
  responses:
    MalformedJsonOrInvalidRequest:
      description: '`malformed_json`: The body is not JSON. `invalid_request`: The request does not fit the schema.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: urn:iudex:problem:invalid_request
            title: The request does not fit the schema
            status: 400
            detail: 'At /players: Expected a whole number from 2 to 4, but got 5.'
            code: invalid_request
            errors:
            - {pointer: /players, detail: 'Expected a whole number from 2 to 4, but got 5.'}
    OriginNotAllowed:
      description: '`origin_not_allowed`: This origin may not call the service.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    RequestTimeout:
      description: '`request_timeout`: The body did not arrive in time.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    ImpossibleSetup:
      description: '`impossible_setup`: The components cannot meet this set-up.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    TooLarge:
      description: '`too_large`: The request is too large.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    InternalError:
      description: '`internal_error`: The service failed.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    StoreUnavailable:
      description: '`store_unavailable`: The store is unavailable.'
      headers:
        Retry-After:
          description: The seconds to wait before the next try.
          required: true
          schema: {type: integer}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    UnknownSnapshot:
      description: '`unknown_snapshot`: No such snapshot.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    ImpossibleStateOrUnsupportedFormat:
      description: '`impossible_state`: The state breaks the game''s invariants. `unsupported_format`: The state is from a
        later release.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    IllegalActionOrImpossibleStateOrUnsupportedFormat:
      description: '`illegal_action`: The rules forbid this action. `impossible_state`: The state breaks the game''s invariants.
        `unsupported_format`: The state is from a later release.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: urn:iudex:problem:illegal_action
            title: The rules forbid this action
            status: 409
            detail: You do not have 2 × yellow left to place; you have 2 × blue, 2 × green, 2 × orange, 2 × pink and 2 × white.
            code: illegal_action
            rule: setup.markers_placed
            action_index: 1
            params:
              colours: [yellow, yellow]
              unplaced: [blue, blue, green, green, orange, orange, pink, pink, white, white]
    IllegalActionOrImpossibleSetup:
      description: '`illegal_action`: The rules forbid this action. `impossible_setup`: The components cannot meet this set-up.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: urn:iudex:problem:illegal_action
            title: The rules forbid this action
            status: 409
            detail: You do not have 2 × yellow left to place; you have 2 × blue, 2 × green, 2 × orange, 2 × pink and 2 × white.
            code: illegal_action
            rule: setup.markers_placed
            action_index: 1
            params:
              colours: [yellow, yellow]
              unplaced: [blue, blue, green, green, orange, orange, pink, pink, white, white]
    InvalidRequest:
      description: '`invalid_request`: The request does not fit the schema.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: urn:iudex:problem:invalid_request
            title: The request does not fit the schema
            status: 400
            detail: 'At /players: Expected a whole number from 2 to 4, but got 5.'
            code: invalid_request
            errors:
            - {pointer: /players, detail: 'Expected a whole number from 2 to 4, but got 5.'}
    StoreUnavailableOrBotsBusy:
      description: '`store_unavailable`: The store is unavailable. `bots_busy`: Too many bots are waiting to play.'
      headers:
        Retry-After:
          description: The seconds to wait before the next try.
          required: true
          schema: {type: integer}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    BotsBusy:
      description: '`bots_busy`: Too many bots are waiting to play.'
      headers:
        Retry-After:
          description: The seconds to wait before the next try.
          required: true
          schema: {type: integer}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    IllegalActionOrImpossibleStateOrUnsupportedFormatOrBotFailed:
      description: '`illegal_action`: The rules forbid this action. `impossible_state`: The state breaks the game''s invariants.
        `unsupported_format`: The state is from a later release. `bot_failed`: An installed bot made no legal move.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: urn:iudex:problem:illegal_action
            title: The rules forbid this action
            status: 409
            detail: You do not have 2 × yellow left to place; you have 2 × blue, 2 × green, 2 × orange, 2 × pink and 2 × white.
            code: illegal_action
            rule: setup.markers_placed
            action_index: 1
            params:
              colours: [yellow, yellow]
              unplaced: [blue, blue, green, green, orange, orange, pink, pink, white, white]
    ImpossibleStateOrUnsupportedFormatOrBotFailed:
      description: '`impossible_state`: The state breaks the game''s invariants. `unsupported_format`: The state is from a
        later release. `bot_failed`: An installed bot made no legal move.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    ImpossibleState:
      description: '`impossible_state`: The state breaks the game''s invariants.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    MatchesOff:
      description: '`matches_off`: This service keeps no matches.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    RateLimited:
      description: '`rate_limited`: Too many requests.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    StoreUnavailableOrTooManyMatches:
      description: '`store_unavailable`: The store is unavailable. `too_many_matches`: There is no room for a new match.'
      headers:
        Retry-After:
          description: The seconds to wait before the next try.
          required: true
          schema: {type: integer}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    UnknownToken:
      description: '`unknown_token`: The token has no seat in this match.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    UnknownGameOrUnknownMatchOrMatchesOff:
      description: '`unknown_game`: No such game. `unknown_match`: No such match. `matches_off`: This service keeps no matches.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    UnsupportedFormatOrSeatTaken:
      description: '`unsupported_format`: The state is from a later release. `seat_taken`: The seat is not open.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    UnsupportedFormat:
      description: '`unsupported_format`: The state is from a later release.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    TokenRequiredOrUnknownToken:
      description: '`token_required`: This needs a seat''s token. `unknown_token`: The token has no seat in this match.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    NotYourSeatOrOriginNotAllowed:
      description: '`not_your_seat`: The seat is not the caller''s to play. `origin_not_allowed`: This origin may not call
        the service.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    IllegalActionOrUnsupportedFormatOrMatchNotStartedOrStaleStep:
      description: '`illegal_action`: The rules forbid this action. `unsupported_format`: The state is from a later release.
        `match_not_started`: The match has not started. `stale_step`: The seat is at another step.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: urn:iudex:problem:illegal_action
            title: The rules forbid this action
            status: 409
            detail: You do not have 2 × yellow left to place; you have 2 × blue, 2 × green, 2 × orange, 2 × pink and 2 × white.
            code: illegal_action
            rule: setup.markers_placed
            action_index: 1
            params:
              colours: [yellow, yellow]
              unplaced: [blue, blue, green, green, orange, orange, pink, pink, white, white]
    UnsupportedFormatOrMatchNotStartedOrStaleStepOrCannotUndo:
      description: '`unsupported_format`: The state is from a later release. `match_not_started`: The match has not started.
        `stale_step`: The seat is at another step. `cannot_undo`: The action cannot be taken back.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    UnsupportedFormatOrMatchNotStartedOrCannotReplace:
      description: '`unsupported_format`: The state is from a later release. `match_not_started`: The match has not started.
        `cannot_replace`: The seat cannot be given to a bot.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    UnsupportedFormatOrMatchNotStarted:
      description: '`unsupported_format`: The state is from a later release. `match_not_started`: The match has not started.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    UnsupportedFormatOrMatchNotOver:
      description: '`unsupported_format`: The state is from a later release. `match_not_over`: The match is not over.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
  schemas:
    Problem:
      description: An error, as in RFC 9457.
      type: object
      properties:
        type: {type: string}
        title: {type: string}
        status: {type: integer}
        detail: {type: string, description: One sentence to act on. Its wording may change.}
        code: {type: string, description: Stable. Each response lists its codes.}
        rule: {type: string, description: 'With `illegal_action`: the id of the rule.'}
        action_index: {type: integer, description: 'With `illegal_action`: which action.'}
        params: {type: object, description: 'With `illegal_action`: as in a game''s `Refused`.', additionalProperties: true}
        errors:
          type: array
          items: {$ref: '#/components/schemas/Fault'}
          maxItems: 20
      required: [type, title, status, detail, code]
      additionalProperties: true
    Fault:
      description: One thing wrong with a document, at a JSON Pointer. Where there is too much of something, `most` is the
        limit, and `piece` the id of what is counted, if that is one kind of piece.
      type: object
      properties:
        pointer: {type: string}
        detail: {type: string}
        rule:
          default: null
          type: [string, 'null']
        most:
          default: null
          type: [integer, 'null']
        piece:
          default: null
          if:
            anyOf:
            - {type: string}
            - {type: integer}
            - {type: 'null'}
          else:
            not: {}
      required: [pointer, detail]
      additionalProperties: true
    TrajanNewRequest:
      type: object
      properties:
        players: {type: integer, minimum: 2, maximum: 4}
        seed:
          description: Where it may be left out, one is drawn.
          if:
            anyOf:
            - {type: string, minLength: 1, maxLength: 256}
            - {type: integer, minimum: 0, maximum: 9007199254740991}
            - {type: 'null'}
          else:
            not: {}
        options:
          anyOf:
          - {$ref: '#/components/schemas/TrajanOptions'}
          - {type: 'null'}
        deal:
          anyOf:
          - {$ref: '#/components/schemas/TrajanDeal'}
          - {type: 'null'}
        language:
          description: 'Of all that players read: `de`, `en`. By default `en`. Case and region are free, as in `de-CH`.'
          type: [string, 'null']
        names:
          description: The players' names by seat. A null keeps "seat 2".
          type: [array, 'null']
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
          maxItems: 4
        describe:
          description: Adds a `text` to each action and event.
          type: [boolean, 'null']
        hints:
          description: Adds `hints` to each player's view, or without views as a part.
          type: [boolean, 'null']
        include:
          description: Replaces the default parts of the reply, unless it is empty.
          type: [array, 'null']
          maxItems: 32
          items:
            type: string
            enum: [setup, state, status, legal_actions, scores, projected_scores, events, views, hints, snapshot, packed]
      required: [players]
      additionalProperties: false
    TrajanOptions:
      type: object
      properties:
        lap_length:
          description: Steps in a round. By default 11, 16 or 21, for 2, 3 or 4 players.
          type: [integer, 'null']
          minimum: 6
          maximum: 40
        quick_setup:
          description: The service makes the set-up choices from the seed. By default `false`.
          type: [boolean, 'null']
      additionalProperties: false
    TrajanDeal:
      description: Fixes the top of any pile, top first; the seed shuffles the rest. `construction` is laid row by row.
      type: object
      properties:
        cards:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/TrajanGood'}
          maxItems: 200
        forum:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/TrajanForumTile'}
          maxItems: 200
        extra:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/TrajanForumTile'}
          maxItems: 200
        demands:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/TrajanDemand'}
          maxItems: 200
        bonus:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/TrajanBonusTile'}
          maxItems: 200
        construction:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/TrajanConstructionTile'}
          maxItems: 200
        trajan:
          anyOf:
          - {$ref: '#/components/schemas/TrajanStacksDeal'}
          - {type: 'null'}
      additionalProperties: true
    TrajanGood:
      type: string
      enum: [cattle, ceramics, columns, fish, fruit, furs, gems, jewellery, oil, scrolls, wheat, wine]
      x-enum-varnames: [TRAJAN_GOOD_CATTLE, TRAJAN_GOOD_CERAMICS, TRAJAN_GOOD_COLUMNS, TRAJAN_GOOD_FISH, TRAJAN_GOOD_FRUIT,
        TRAJAN_GOOD_FURS, TRAJAN_GOOD_GEMS, TRAJAN_GOOD_JEWELLERY, TRAJAN_GOOD_OIL, TRAJAN_GOOD_SCROLLS, TRAJAN_GOOD_WHEAT,
        TRAJAN_GOOD_WINE]
    TrajanForumTile:
      type: string
      enum: [bread, extra_construction, extra_forum, extra_military, extra_seaport, extra_senate, extra_trajan, games, religion,
        senate_2, senate_3, senate_4, senate_5, wild_commodity, wild_construction, wild_demand, wild_extra]
      x-enum-varnames: [TRAJAN_FORUM_TILE_BREAD, TRAJAN_FORUM_TILE_EXTRA_CONSTRUCTION, TRAJAN_FORUM_TILE_EXTRA_FORUM, TRAJAN_FORUM_TILE_EXTRA_MILITARY,
        TRAJAN_FORUM_TILE_EXTRA_SEAPORT, TRAJAN_FORUM_TILE_EXTRA_SENATE, TRAJAN_FORUM_TILE_EXTRA_TRAJAN, TRAJAN_FORUM_TILE_GAMES,
        TRAJAN_FORUM_TILE_RELIGION, TRAJAN_FORUM_TILE_SENATE_2, TRAJAN_FORUM_TILE_SENATE_3, TRAJAN_FORUM_TILE_SENATE_4, TRAJAN_FORUM_TILE_SENATE_5,
        TRAJAN_FORUM_TILE_WILD_COMMODITY, TRAJAN_FORUM_TILE_WILD_CONSTRUCTION, TRAJAN_FORUM_TILE_WILD_DEMAND, TRAJAN_FORUM_TILE_WILD_EXTRA]
    TrajanDemand:
      type: string
      enum: [bread, games, religion]
      x-enum-varnames: [TRAJAN_DEMAND_BREAD, TRAJAN_DEMAND_GAMES, TRAJAN_DEMAND_RELIGION]
    TrajanBonusTile:
      type: string
      enum: [bread, cattle_wheat, columns_furs, fruit_ceramics, games, jewellery_gems, legionnaires, religion, scrolls_oil,
        wine_fish, workers, yellow_tiles]
      x-enum-varnames: [TRAJAN_BONUS_TILE_BREAD, TRAJAN_BONUS_TILE_CATTLE_WHEAT, TRAJAN_BONUS_TILE_COLUMNS_FURS, TRAJAN_BONUS_TILE_FRUIT_CERAMICS,
        TRAJAN_BONUS_TILE_GAMES, TRAJAN_BONUS_TILE_JEWELLERY_GEMS, TRAJAN_BONUS_TILE_LEGIONNAIRES, TRAJAN_BONUS_TILE_RELIGION,
        TRAJAN_BONUS_TILE_SCROLLS_OIL, TRAJAN_BONUS_TILE_WINE_FISH, TRAJAN_BONUS_TILE_WORKERS, TRAJAN_BONUS_TILE_YELLOW_TILES]
    TrajanConstructionTile:
      type: string
      enum: [door_2, door_3, door_4, door_5, fountain_2, fountain_3, fountain_4, fountain_5, roof_2, roof_3, roof_4, roof_5,
        stairs_2, stairs_3, stairs_4, stairs_5, window_2, window_3, window_4, window_5]
      x-enum-varnames: [TRAJAN_CONSTRUCTION_TILE_DOOR_2, TRAJAN_CONSTRUCTION_TILE_DOOR_3, TRAJAN_CONSTRUCTION_TILE_DOOR_4,
        TRAJAN_CONSTRUCTION_TILE_DOOR_5, TRAJAN_CONSTRUCTION_TILE_FOUNTAIN_2, TRAJAN_CONSTRUCTION_TILE_FOUNTAIN_3, TRAJAN_CONSTRUCTION_TILE_FOUNTAIN_4,
        TRAJAN_CONSTRUCTION_TILE_FOUNTAIN_5, TRAJAN_CONSTRUCTION_TILE_ROOF_2, TRAJAN_CONSTRUCTION_TILE_ROOF_3, TRAJAN_CONSTRUCTION_TILE_ROOF_4,
        TRAJAN_CONSTRUCTION_TILE_ROOF_5, TRAJAN_CONSTRUCTION_TILE_STAIRS_2, TRAJAN_CONSTRUCTION_TILE_STAIRS_3, TRAJAN_CONSTRUCTION_TILE_STAIRS_4,
        TRAJAN_CONSTRUCTION_TILE_STAIRS_5, TRAJAN_CONSTRUCTION_TILE_WINDOW_2, TRAJAN_CONSTRUCTION_TILE_WINDOW_3, TRAJAN_CONSTRUCTION_TILE_WINDOW_4,
        TRAJAN_CONSTRUCTION_TILE_WINDOW_5]
    TrajanStacksDeal:
      type: object
      properties:
        points:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/TrajanTrajanTile'}
          maxItems: 200
        cards:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/TrajanTrajanTile'}
          maxItems: 200
        plus_two:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/TrajanTrajanTile'}
          maxItems: 200
        workers:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/TrajanTrajanTile'}
          maxItems: 200
        legionnaires:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/TrajanTrajanTile'}
          maxItems: 200
        demand:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/TrajanTrajanTile'}
          maxItems: 200
    TrajanTrajanTile:
      type: string
      enum: ['bread:green-green', 'bread:orange-green', 'bread:pink-pink', 'cards:blue-blue', 'cards:green-pink', 'cards:orange-blue',
        'cards:orange-orange', 'cards:white-blue', 'cards:white-pink', 'cards:yellow-green', 'cards:yellow-orange', 'cards:yellow-yellow',
        'games:green-green', 'games:green-pink', 'games:yellow-green', 'legionnaires_1:blue-blue', 'legionnaires_1:green-blue',
        'legionnaires_1:pink-blue', 'legionnaires_1:white-blue', 'legionnaires_1:yellow-blue', 'legionnaires_2:orange-blue',
        'legionnaires_2:yellow-green', 'legionnaires_2:yellow-pink', 'legionnaires_2:yellow-white', 'plus_two:green-pink',
        'plus_two:green-white', 'plus_two:orange-pink', 'plus_two:pink-blue', 'plus_two:pink-pink', 'plus_two:white-pink',
        'plus_two:white-white', 'plus_two:yellow-pink', 'points:blue-blue', 'points:green-green', 'points:orange-orange',
        'points:orange-white', 'points:pink-pink', 'points:white-blue', 'points:white-white', 'points:yellow-white', 'points:yellow-yellow',
        'religion:green-white', 'religion:orange-blue', 'religion:white-white', 'workers_1:green-blue', 'workers_1:orange-green',
        'workers_1:orange-pink', 'workers_1:orange-white', 'workers_1:yellow-orange', 'workers_2:orange-orange', 'workers_2:yellow-blue',
        'workers_2:yellow-orange', 'workers_2:yellow-yellow']
      x-enum-varnames: [TRAJAN_TRAJAN_TILE_BREAD_GREEN_GREEN, TRAJAN_TRAJAN_TILE_BREAD_ORANGE_GREEN, TRAJAN_TRAJAN_TILE_BREAD_PINK_PINK,
        TRAJAN_TRAJAN_TILE_CARDS_BLUE_BLUE, TRAJAN_TRAJAN_TILE_CARDS_GREEN_PINK, TRAJAN_TRAJAN_TILE_CARDS_ORANGE_BLUE, TRAJAN_TRAJAN_TILE_CARDS_ORANGE_ORANGE,
        TRAJAN_TRAJAN_TILE_CARDS_WHITE_BLUE, TRAJAN_TRAJAN_TILE_CARDS_WHITE_PINK, TRAJAN_TRAJAN_TILE_CARDS_YELLOW_GREEN, TRAJAN_TRAJAN_TILE_CARDS_YELLOW_ORANGE,
        TRAJAN_TRAJAN_TILE_CARDS_YELLOW_YELLOW, TRAJAN_TRAJAN_TILE_GAMES_GREEN_GREEN, TRAJAN_TRAJAN_TILE_GAMES_GREEN_PINK,
        TRAJAN_TRAJAN_TILE_GAMES_YELLOW_GREEN, TRAJAN_TRAJAN_TILE_LEGIONNAIRES_1_BLUE_BLUE, TRAJAN_TRAJAN_TILE_LEGIONNAIRES_1_GREEN_BLUE,
        TRAJAN_TRAJAN_TILE_LEGIONNAIRES_1_PINK_BLUE, TRAJAN_TRAJAN_TILE_LEGIONNAIRES_1_WHITE_BLUE, TRAJAN_TRAJAN_TILE_LEGIONNAIRES_1_YELLOW_BLUE,
        TRAJAN_TRAJAN_TILE_LEGIONNAIRES_2_ORANGE_BLUE, TRAJAN_TRAJAN_TILE_LEGIONNAIRES_2_YELLOW_GREEN, TRAJAN_TRAJAN_TILE_LEGIONNAIRES_2_YELLOW_PINK,
        TRAJAN_TRAJAN_TILE_LEGIONNAIRES_2_YELLOW_WHITE, TRAJAN_TRAJAN_TILE_PLUS_TWO_GREEN_PINK, TRAJAN_TRAJAN_TILE_PLUS_TWO_GREEN_WHITE,
        TRAJAN_TRAJAN_TILE_PLUS_TWO_ORANGE_PINK, TRAJAN_TRAJAN_TILE_PLUS_TWO_PINK_BLUE, TRAJAN_TRAJAN_TILE_PLUS_TWO_PINK_PINK,
        TRAJAN_TRAJAN_TILE_PLUS_TWO_WHITE_PINK, TRAJAN_TRAJAN_TILE_PLUS_TWO_WHITE_WHITE, TRAJAN_TRAJAN_TILE_PLUS_TWO_YELLOW_PINK,
        TRAJAN_TRAJAN_TILE_POINTS_BLUE_BLUE, TRAJAN_TRAJAN_TILE_POINTS_GREEN_GREEN, TRAJAN_TRAJAN_TILE_POINTS_ORANGE_ORANGE,
        TRAJAN_TRAJAN_TILE_POINTS_ORANGE_WHITE, TRAJAN_TRAJAN_TILE_POINTS_PINK_PINK, TRAJAN_TRAJAN_TILE_POINTS_WHITE_BLUE,
        TRAJAN_TRAJAN_TILE_POINTS_WHITE_WHITE, TRAJAN_TRAJAN_TILE_POINTS_YELLOW_WHITE, TRAJAN_TRAJAN_TILE_POINTS_YELLOW_YELLOW,
        TRAJAN_TRAJAN_TILE_RELIGION_GREEN_WHITE, TRAJAN_TRAJAN_TILE_RELIGION_ORANGE_BLUE, TRAJAN_TRAJAN_TILE_RELIGION_WHITE_WHITE,
        TRAJAN_TRAJAN_TILE_WORKERS_1_GREEN_BLUE, TRAJAN_TRAJAN_TILE_WORKERS_1_ORANGE_GREEN, TRAJAN_TRAJAN_TILE_WORKERS_1_ORANGE_PINK,
        TRAJAN_TRAJAN_TILE_WORKERS_1_ORANGE_WHITE, TRAJAN_TRAJAN_TILE_WORKERS_1_YELLOW_ORANGE, TRAJAN_TRAJAN_TILE_WORKERS_2_ORANGE_ORANGE,
        TRAJAN_TRAJAN_TILE_WORKERS_2_YELLOW_BLUE, TRAJAN_TRAJAN_TILE_WORKERS_2_YELLOW_ORANGE, TRAJAN_TRAJAN_TILE_WORKERS_2_YELLOW_YELLOW]
    TrajanReply:
      type: object
      description: The route's default parts, or those that `include` names.
      properties:
        setup: {$ref: '#/components/schemas/TrajanSetup'}
        state: {$ref: '#/components/schemas/TrajanState'}
        packed: {type: string, description: The state as one string. It holds every secret too.}
        snapshot: {type: string, description: A secret id that stands in for the state.}
        expires_in: {type: integer, description: Seconds from its last use.}
        status: {$ref: '#/components/schemas/TrajanStatus'}
        legal_actions:
          type: array
          items: {$ref: '#/components/schemas/TrajanAction'}
        scores:
          type: array
          items: {$ref: '#/components/schemas/TrajanScore'}
        projected_scores:
          type: array
          items: {$ref: '#/components/schemas/TrajanScore'}
        events:
          type: array
          items: {$ref: '#/components/schemas/TrajanEvent'}
        views: {$ref: '#/components/schemas/TrajanViews'}
        hints:
          type: array
          items: {$ref: '#/components/schemas/TrajanHints'}
          description: For each seat that is to act.
      additionalProperties: true
    TrajanSetup:
      description: How a game began. With `actions` added it is the game's record.
      type: object
      properties:
        players: {type: integer}
        seed: {type: string}
        options: {$ref: '#/components/schemas/TrajanSettings'}
        deal: {$ref: '#/components/schemas/TrajanDeal'}
      required: [players, seed, options]
      additionalProperties: true
    TrajanSettings:
      description: The options that the game was started with.
      type: object
      properties:
        lap_length: {type: integer, minimum: 6, maximum: 40}
        quick_setup: {type: boolean}
      required: [lap_length, quick_setup]
      additionalProperties: true
    TrajanState:
      description: A whole game, with the secrets of all seats. Piles are top first, and the `out_` lists hold what has left
        the game.
      type: object
      properties:
        game:
          type: string
          enum: [trajan]
        format:
          type: integer
          enum: [1]
        options: {$ref: '#/components/schemas/TrajanSettings'}
        quarter: {type: integer, minimum: 1, maximum: 4}
        time: {description: Steps into this round; laps end with the turn., type: integer, minimum: 0, maximum: 999}
        turn: {type: integer, minimum: 0, maximum: 3}
        pending:
          description: The first is asked now. Empty at the end.
          type: array
          items: {$ref: '#/components/schemas/TrajanStep'}
          maxItems: 200
        lifted:
          description: Markers of a sowing that are not yet dropped.
          type: array
          items: {$ref: '#/components/schemas/TrajanColour'}
          maxItems: 200
        extra_spent: {description: Whether this turn has had its extra action., type: boolean}
        demands:
          type: array
          items: {$ref: '#/components/schemas/TrajanDemand'}
          maxItems: 200
        forum:
          type: array
          items: {$ref: '#/components/schemas/TrajanForumTile'}
          maxItems: 200
        provinces: {$ref: '#/components/schemas/TrajanProvinces'}
        sites:
          type: array
          items:
            type: array
            items: {$ref: '#/components/schemas/TrajanSite'}
            maxItems: 5
            minItems: 5
          maxItems: 4
          minItems: 4
        senate:
          description: Furthest first; in a stack, the top first.
          type: array
          items: {$ref: '#/components/schemas/TrajanDisc'}
          maxItems: 200
        senate_bonus_tiles:
          type: array
          items: {$ref: '#/components/schemas/TrajanBonusTile'}
          maxItems: 200
        ships: {$ref: '#/components/schemas/TrajanShips'}
        discards: {$ref: '#/components/schemas/TrajanDiscards'}
        out_forum_tiles:
          type: array
          items: {$ref: '#/components/schemas/TrajanForumTile'}
          maxItems: 200
        out_trajan_tiles:
          type: array
          items: {$ref: '#/components/schemas/TrajanTrajanTile'}
          maxItems: 200
        out_demands:
          type: array
          items: {$ref: '#/components/schemas/TrajanDemand'}
          maxItems: 200
        seats:
          type: array
          items: {$ref: '#/components/schemas/TrajanSeat'}
          maxItems: 4
          minItems: 2
        deck:
          type: array
          items: {$ref: '#/components/schemas/TrajanGood'}
          maxItems: 200
        forum_pile:
          type: array
          items: {$ref: '#/components/schemas/TrajanForumTile'}
          maxItems: 200
        extra_pile:
          type: array
          items: {$ref: '#/components/schemas/TrajanForumTile'}
          maxItems: 200
        demand_pile:
          type: array
          items: {$ref: '#/components/schemas/TrajanDemand'}
          maxItems: 200
        bonus_pile:
          type: array
          items: {$ref: '#/components/schemas/TrajanBonusTile'}
          maxItems: 200
        trajan_stacks: {$ref: '#/components/schemas/TrajanStacks'}
      required: [game, format, options, quarter, time, turn, pending, lifted, extra_spent, demands, forum, provinces, sites,
        senate, senate_bonus_tiles, ships, discards, out_forum_tiles, out_trajan_tiles, out_demands, seats, deck, forum_pile,
        extra_pile, demand_pile, bonus_pile, trajan_stacks]
      additionalProperties: true
    TrajanStep:
      description: A decision still to come in this turn. `tray` is where the next marker falls for `drop`, the action to
        repeat for `extra_action`, and otherwise null.
      type: object
      properties:
        decision: {$ref: '#/components/schemas/TrajanDecision'}
        tray:
          anyOf:
          - {$ref: '#/components/schemas/TrajanTray'}
          - {type: 'null'}
      required: [decision, tray]
      additionalProperties: true
    TrajanDecision:
      type: string
      enum: [bonus_tile, construction, discard, drop, extra_action, fill_tray, forum, military, plus_two, seaport, senate,
        sow, starting_card, starting_tile, trajan]
      x-enum-varnames: [TRAJAN_DECISION_BONUS_TILE, TRAJAN_DECISION_CONSTRUCTION, TRAJAN_DECISION_DISCARD, TRAJAN_DECISION_DROP,
        TRAJAN_DECISION_EXTRA_ACTION, TRAJAN_DECISION_FILL_TRAY, TRAJAN_DECISION_FORUM, TRAJAN_DECISION_MILITARY, TRAJAN_DECISION_PLUS_TWO,
        TRAJAN_DECISION_SEAPORT, TRAJAN_DECISION_SENATE, TRAJAN_DECISION_SOW, TRAJAN_DECISION_STARTING_CARD, TRAJAN_DECISION_STARTING_TILE,
        TRAJAN_DECISION_TRAJAN]
    TrajanTray:
      type: string
      enum: [construction, forum, military, seaport, senate, trajan]
      x-enum-varnames: [TRAJAN_TRAY_CONSTRUCTION, TRAJAN_TRAY_FORUM, TRAJAN_TRAY_MILITARY, TRAJAN_TRAY_SEAPORT, TRAJAN_TRAY_SENATE,
        TRAJAN_TRAY_TRAJAN]
    TrajanColour:
      type: string
      enum: [blue, green, orange, pink, white, yellow]
      x-enum-varnames: [TRAJAN_COLOUR_BLUE, TRAJAN_COLOUR_GREEN, TRAJAN_COLOUR_ORANGE, TRAJAN_COLOUR_PINK, TRAJAN_COLOUR_WHITE,
        TRAJAN_COLOUR_YELLOW]
    TrajanProvinces:
      type: object
      properties:
        alpes: {$ref: '#/components/schemas/TrajanLand'}
        raetia: {$ref: '#/components/schemas/TrajanLand'}
        noricum: {$ref: '#/components/schemas/TrajanLand'}
        narbonensis: {$ref: '#/components/schemas/TrajanLand'}
        lugudunensis: {$ref: '#/components/schemas/TrajanLand'}
        belgica: {$ref: '#/components/schemas/TrajanLand'}
        germania_superior: {$ref: '#/components/schemas/TrajanLand'}
        aquitania: {$ref: '#/components/schemas/TrajanLand'}
        britannia: {$ref: '#/components/schemas/TrajanLand'}
        germania_inferior: {$ref: '#/components/schemas/TrajanLand'}
      required: [alpes, raetia, noricum, narbonensis, lugudunensis, belgica, germania_superior, aquitania, britannia, germania_inferior]
    TrajanLand:
      description: What is in a province. Legionnaires are given by their seats.
      type: object
      properties:
        tile:
          anyOf:
          - {$ref: '#/components/schemas/TrajanForumTile'}
          - {type: 'null'}
        legionnaires:
          type: array
          items: {type: integer, minimum: 0, maximum: 3}
          maxItems: 200
      required: [tile, legionnaires]
      additionalProperties: true
    TrajanSite:
      description: A construction site. Workers are given by their seats.
      type: object
      properties:
        tile:
          anyOf:
          - {$ref: '#/components/schemas/TrajanConstructionTile'}
          - {type: 'null'}
        workers:
          type: array
          items: {type: integer, minimum: 0, maximum: 3}
          maxItems: 200
      required: [tile, workers]
      additionalProperties: true
    TrajanDisc:
      description: A seat's disc on the senate track; `space` counts from 0.
      type: object
      properties:
        seat: {type: integer, minimum: 0, maximum: 3}
        space: {type: integer, minimum: 0, maximum: 999}
      required: [seat, space]
      additionalProperties: true
    TrajanShips:
      description: The side that each ship shows.
      type: object
      properties:
        identical: {$ref: '#/components/schemas/TrajanShipSide'}
        pairs: {$ref: '#/components/schemas/TrajanShipSide'}
        different: {$ref: '#/components/schemas/TrajanShipSide'}
      required: [identical, pairs, different]
    TrajanShipSide:
      type: string
      enum: [back, front]
      x-enum-varnames: [TRAJAN_SHIP_SIDE_BACK, TRAJAN_SHIP_SIDE_FRONT]
    TrajanDiscards:
      description: The discard piles, top first.
      type: object
      properties:
        left:
          type: array
          items: {$ref: '#/components/schemas/TrajanGood'}
          maxItems: 200
        right:
          type: array
          items: {$ref: '#/components/schemas/TrajanGood'}
          maxItems: 200
      required: [left, right]
    TrajanSeat:
      description: What one player has.
      type: object
      properties:
        trays: {$ref: '#/components/schemas/TrajanTrays'}
        slots:
          type: array
          items: {$ref: '#/components/schemas/TrajanSlot'}
          maxItems: 200
        arch:
          description: Null in the centre.
          anyOf:
          - {$ref: '#/components/schemas/TrajanTray'}
          - {type: 'null'}
        plus_two:
          type: array
          items: {$ref: '#/components/schemas/TrajanTray'}
          maxItems: 200
        display:
          type: array
          items: {$ref: '#/components/schemas/TrajanGood'}
          maxItems: 200
        forum_tiles:
          type: array
          items: {$ref: '#/components/schemas/TrajanForumTile'}
          maxItems: 200
        kept_tiles:
          description: Trajan tiles that meet demands.
          type: array
          items: {$ref: '#/components/schemas/TrajanTrajanTile'}
          maxItems: 200
        construction_tiles:
          type: array
          items: {$ref: '#/components/schemas/TrajanConstructionTile'}
          maxItems: 200
        bonus_tiles:
          type: array
          items: {$ref: '#/components/schemas/TrajanBonus'}
          maxItems: 200
        leader:
          description: Null in the camp.
          anyOf:
          - {$ref: '#/components/schemas/TrajanProvince'}
          - {type: 'null'}
        supply: {type: integer, minimum: 0, maximum: 999}
        camp_workers: {type: integer, minimum: 0, maximum: 999}
        camp_legionnaires: {type: integer, minimum: 0, maximum: 999}
        points: {$ref: '#/components/schemas/TrajanPlayPoints'}
        hand:
          type: array
          items: {$ref: '#/components/schemas/TrajanGood'}
          maxItems: 200
      required: [trays, slots, arch, plus_two, display, forum_tiles, kept_tiles, construction_tiles, bonus_tiles, leader,
        supply, camp_workers, camp_legionnaires, points, hand]
      additionalProperties: true
    TrajanTrays:
      description: The markers in each tray.
      type: object
      properties:
        seaport:
          type: array
          items: {$ref: '#/components/schemas/TrajanColour'}
          maxItems: 200
        forum:
          type: array
          items: {$ref: '#/components/schemas/TrajanColour'}
          maxItems: 200
        military:
          type: array
          items: {$ref: '#/components/schemas/TrajanColour'}
          maxItems: 200
        senate:
          type: array
          items: {$ref: '#/components/schemas/TrajanColour'}
          maxItems: 200
        trajan:
          type: array
          items: {$ref: '#/components/schemas/TrajanColour'}
          maxItems: 200
        construction:
          type: array
          items: {$ref: '#/components/schemas/TrajanColour'}
          maxItems: 200
      required: [seaport, forum, military, senate, trajan, construction]
    TrajanSlot:
      description: A Trajan tile that lies beside a tray.
      type: object
      properties:
        tray: {$ref: '#/components/schemas/TrajanTray'}
        tile: {$ref: '#/components/schemas/TrajanTrajanTile'}
      required: [tray, tile]
      additionalProperties: true
    TrajanBonus:
      description: A bonus tile that a seat holds.
      type: object
      properties:
        tile: {$ref: '#/components/schemas/TrajanBonusTile'}
        side: {$ref: '#/components/schemas/TrajanBonusSide'}
      required: [tile, side]
      additionalProperties: true
    TrajanBonusSide:
      type: string
      enum: [grey, yellow]
      x-enum-varnames: [TRAJAN_BONUS_SIDE_GREY, TRAJAN_BONUS_SIDE_YELLOW]
    TrajanProvince:
      type: string
      enum: [alpes, aquitania, belgica, britannia, germania_inferior, germania_superior, lugudunensis, narbonensis, noricum,
        raetia]
      x-enum-varnames: [TRAJAN_PROVINCE_ALPES, TRAJAN_PROVINCE_AQUITANIA, TRAJAN_PROVINCE_BELGICA, TRAJAN_PROVINCE_BRITANNIA,
        TRAJAN_PROVINCE_GERMANIA_INFERIOR, TRAJAN_PROVINCE_GERMANIA_SUPERIOR, TRAJAN_PROVINCE_LUGUDUNENSIS, TRAJAN_PROVINCE_NARBONENSIS,
        TRAJAN_PROVINCE_NORICUM, TRAJAN_PROVINCE_RAETIA]
    TrajanPlayPoints:
      description: The points scored in play. The final scoring follows from the table.
      type: object
      properties:
        trajan_tiles: {type: integer, minimum: -9999, maximum: 9999}
        ships: {type: integer, minimum: -9999, maximum: 9999}
        provinces: {type: integer, minimum: -9999, maximum: 9999}
        senate: {type: integer, minimum: -9999, maximum: 9999}
        construction: {type: integer, minimum: -9999, maximum: 9999}
        demands: {type: integer, minimum: -9999, maximum: 9999}
      required: [trajan_tiles, ships, provinces, senate, construction, demands]
      additionalProperties: true
    TrajanStacks:
      description: The stacks of Trajan tiles, top first.
      type: object
      properties:
        points:
          type: array
          items: {$ref: '#/components/schemas/TrajanTrajanTile'}
          maxItems: 200
        cards:
          type: array
          items: {$ref: '#/components/schemas/TrajanTrajanTile'}
          maxItems: 200
        plus_two:
          type: array
          items: {$ref: '#/components/schemas/TrajanTrajanTile'}
          maxItems: 200
        workers:
          type: array
          items: {$ref: '#/components/schemas/TrajanTrajanTile'}
          maxItems: 200
        legionnaires:
          type: array
          items: {$ref: '#/components/schemas/TrajanTrajanTile'}
          maxItems: 200
        demand:
          type: array
          items: {$ref: '#/components/schemas/TrajanTrajanTile'}
          maxItems: 200
      required: [points, cards, plus_two, workers, legionnaires, demand]
    TrajanStatus:
      description: Who is asked what. `to_act` is empty just when the game is finished. `tie_break` is there if a loser has
        the winner's points, and names what decided between them.
      type: object
      properties:
        finished: {type: boolean}
        to_act:
          type: array
          items: {$ref: '#/components/schemas/TrajanQuestion'}
        winners:
          type: array
          items: {type: integer, minimum: 0, maximum: 3}
        tie_break: {type: string}
      required: [finished, to_act, winners]
      additionalProperties: true
    TrajanQuestion:
      description: A decision that a seat is asked.
      type: object
      properties:
        seat: {type: integer, minimum: 0, maximum: 3}
        decision:
          type: string
          enum: [fill_tray, starting_card, starting_tile, sow, drop, plus_two, seaport, forum, military, senate, trajan, construction,
            discard, extra_action, bonus_tile]
      required: [seat, decision]
      additionalProperties: true
    TrajanAction:
      oneOf:
      - {$ref: '#/components/schemas/TrajanFillTrayAction'}
      - {$ref: '#/components/schemas/TrajanTakeCardAction'}
      - {$ref: '#/components/schemas/TrajanTakeTrajanTileAction'}
      - {$ref: '#/components/schemas/TrajanSowAction'}
      - {$ref: '#/components/schemas/TrajanDropAction'}
      - {$ref: '#/components/schemas/TrajanPlacePlusTwoAction'}
      - {$ref: '#/components/schemas/TrajanDrawCardsAction'}
      - {$ref: '#/components/schemas/TrajanLayCardsAction'}
      - {$ref: '#/components/schemas/TrajanShipAction'}
      - {$ref: '#/components/schemas/TrajanSkipAction'}
      - {$ref: '#/components/schemas/TrajanTakeForumTileAction'}
      - {$ref: '#/components/schemas/TrajanRecruitLegionnaireAction'}
      - {$ref: '#/components/schemas/TrajanMoveLeaderAction'}
      - {$ref: '#/components/schemas/TrajanDeployLegionnaireAction'}
      - {$ref: '#/components/schemas/TrajanAdvanceSenateAction'}
      - {$ref: '#/components/schemas/TrajanRecruitWorkerAction'}
      - {$ref: '#/components/schemas/TrajanBuildAction'}
      - {$ref: '#/components/schemas/TrajanDiscardAction'}
      - {$ref: '#/components/schemas/TrajanUseExtraAction'}
      - {$ref: '#/components/schemas/TrajanTakeBonusTileAction'}
      discriminator:
        propertyName: type
        mapping: {fill_tray: '#/components/schemas/TrajanFillTrayAction', take_card: '#/components/schemas/TrajanTakeCardAction',
          take_trajan_tile: '#/components/schemas/TrajanTakeTrajanTileAction', sow: '#/components/schemas/TrajanSowAction',
          drop: '#/components/schemas/TrajanDropAction', place_plus_two: '#/components/schemas/TrajanPlacePlusTwoAction',
          draw_cards: '#/components/schemas/TrajanDrawCardsAction', lay_cards: '#/components/schemas/TrajanLayCardsAction',
          ship: '#/components/schemas/TrajanShipAction', skip: '#/components/schemas/TrajanSkipAction', take_forum_tile: '#/components/schemas/TrajanTakeForumTileAction',
          recruit_legionnaire: '#/components/schemas/TrajanRecruitLegionnaireAction', move_leader: '#/components/schemas/TrajanMoveLeaderAction',
          deploy_legionnaire: '#/components/schemas/TrajanDeployLegionnaireAction', advance_senate: '#/components/schemas/TrajanAdvanceSenateAction',
          recruit_worker: '#/components/schemas/TrajanRecruitWorkerAction', build: '#/components/schemas/TrajanBuildAction',
          discard: '#/components/schemas/TrajanDiscardAction', use_extra: '#/components/schemas/TrajanUseExtraAction', take_bonus_tile: '#/components/schemas/TrajanTakeBonusTileAction'}
      x-nullable: true
    TrajanFillTrayAction:
      description: Puts two unplaced markers into the seat's next empty tray.
      type: object
      properties:
        type:
          type: string
          enum: [fill_tray]
          pattern: ^fill_tray$
        seat: {type: integer, minimum: 0, maximum: 3}
        colours:
          type: array
          items: {$ref: '#/components/schemas/TrajanColour'}
          maxItems: 2
          minItems: 2
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, colours]
      additionalProperties: true
    TrajanTakeCardAction:
      description: Takes a pile's top card. The deck is allowed in the set-up only.
      type: object
      properties:
        type:
          type: string
          enum: [take_card]
          pattern: ^take_card$
        seat: {type: integer, minimum: 0, maximum: 3}
        pile: {$ref: '#/components/schemas/TrajanCardPile'}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, pile]
      additionalProperties: true
    TrajanCardPile:
      type: string
      enum: [deck, left, right]
      x-enum-varnames: [TRAJAN_CARD_PILE_DECK, TRAJAN_CARD_PILE_LEFT, TRAJAN_CARD_PILE_RIGHT]
    TrajanTakeTrajanTileAction:
      description: Lays a stack's top tile beside a tray.
      type: object
      properties:
        type:
          type: string
          enum: [take_trajan_tile]
          pattern: ^take_trajan_tile$
        seat: {type: integer, minimum: 0, maximum: 3}
        stack: {$ref: '#/components/schemas/TrajanStack'}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, stack]
      additionalProperties: true
    TrajanStack:
      type: string
      enum: [cards, demand, legionnaires, plus_two, points, workers]
      x-enum-varnames: [TRAJAN_STACK_CARDS, TRAJAN_STACK_DEMAND, TRAJAN_STACK_LEGIONNAIRES, TRAJAN_STACK_PLUS_TWO, TRAJAN_STACK_POINTS,
        TRAJAN_STACK_WORKERS]
    TrajanSowAction:
      description: Lifts a tray's markers. `order`, a shorthand, gives all their colours in dropping order.
      type: object
      properties:
        type:
          type: string
          enum: [sow]
          pattern: ^sow$
        seat: {type: integer, minimum: 0, maximum: 3}
        tray: {$ref: '#/components/schemas/TrajanTray'}
        order:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/TrajanColour'}
          maxItems: 24
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, tray]
      additionalProperties: true
    TrajanDropAction:
      description: Drops one lifted marker into the next tray.
      type: object
      properties:
        type:
          type: string
          enum: [drop]
          pattern: ^drop$
        seat: {type: integer, minimum: 0, maximum: 3}
        colour: {$ref: '#/components/schemas/TrajanColour'}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, colour]
      additionalProperties: true
    TrajanPlacePlusTwoAction:
      description: 'Marks an action: its extra actions come twice from now on.'
      type: object
      properties:
        type:
          type: string
          enum: [place_plus_two]
          pattern: ^place_plus_two$
        seat: {type: integer, minimum: 0, maximum: 3}
        tray: {$ref: '#/components/schemas/TrajanTray'}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, tray]
      additionalProperties: true
    TrajanDrawCardsAction:
      description: Draws two cards; a `discard` follows.
      type: object
      properties:
        type:
          type: string
          enum: [draw_cards]
          pattern: ^draw_cards$
        seat: {type: integer, minimum: 0, maximum: 3}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat]
      additionalProperties: true
    TrajanLayCardsAction:
      description: Lays hand cards in the display, and draws as many.
      type: object
      properties:
        type:
          type: string
          enum: [lay_cards]
          pattern: ^lay_cards$
        seat: {type: integer, minimum: 0, maximum: 3}
        goods:
          type: array
          items: {$ref: '#/components/schemas/TrajanGood'}
          maxItems: 2
          minItems: 1
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, goods]
      additionalProperties: true
    TrajanShipAction:
      description: Loads a ship with hand cards and `wild_commodity` tiles.
      type: object
      properties:
        type:
          type: string
          enum: [ship]
          pattern: ^ship$
        seat: {type: integer, minimum: 0, maximum: 3}
        ship: {$ref: '#/components/schemas/TrajanShipName'}
        goods:
          type: array
          items: {$ref: '#/components/schemas/TrajanGood'}
          maxItems: 12
        wildcards:
          description: By default `0`.
          type: [integer, 'null']
          minimum: 0
          maximum: 12
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, ship, goods]
      additionalProperties: true
    TrajanShipName:
      type: string
      enum: [different, identical, pairs]
      x-enum-varnames: [TRAJAN_SHIP_NAME_DIFFERENT, TRAJAN_SHIP_NAME_IDENTICAL, TRAJAN_SHIP_NAME_PAIRS]
    TrajanSkipAction:
      description: Declines one of the six actions, or an extra action.
      type: object
      properties:
        type:
          type: string
          enum: [skip]
          pattern: ^skip$
        seat: {type: integer, minimum: 0, maximum: 3}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat]
      additionalProperties: true
    TrajanTakeForumTileAction:
      description: Takes a tile from the forum.
      type: object
      properties:
        type:
          type: string
          enum: [take_forum_tile]
          pattern: ^take_forum_tile$
        seat: {type: integer, minimum: 0, maximum: 3}
        tile: {$ref: '#/components/schemas/TrajanForumTile'}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, tile]
      additionalProperties: true
    TrajanRecruitLegionnaireAction:
      description: Moves a token from the supply to the military camp.
      type: object
      properties:
        type:
          type: string
          enum: [recruit_legionnaire]
          pattern: ^recruit_legionnaire$
        seat: {type: integer, minimum: 0, maximum: 3}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat]
      additionalProperties: true
    TrajanMoveLeaderAction:
      description: Moves the leader to a bordering province, and takes the tile there.
      type: object
      properties:
        type:
          type: string
          enum: [move_leader]
          pattern: ^move_leader$
        seat: {type: integer, minimum: 0, maximum: 3}
        province: {$ref: '#/components/schemas/TrajanProvince'}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, province]
      additionalProperties: true
    TrajanDeployLegionnaireAction:
      description: Sends a legionnaire from the camp to the leader's province, and scores it.
      type: object
      properties:
        type:
          type: string
          enum: [deploy_legionnaire]
          pattern: ^deploy_legionnaire$
        seat: {type: integer, minimum: 0, maximum: 3}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat]
      additionalProperties: true
    TrajanAdvanceSenateAction:
      description: Moves the seat's disc one space on, and scores that space.
      type: object
      properties:
        type:
          type: string
          enum: [advance_senate]
          pattern: ^advance_senate$
        seat: {type: integer, minimum: 0, maximum: 3}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat]
      additionalProperties: true
    TrajanRecruitWorkerAction:
      description: Moves a token from the supply to the worker camp.
      type: object
      properties:
        type:
          type: string
          enum: [recruit_worker]
          pattern: ^recruit_worker$
        seat: {type: integer, minimum: 0, maximum: 3}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat]
      additionalProperties: true
    TrajanBuildAction:
      description: Sends a worker from the camp to a site. Rows and columns count from 0.
      type: object
      properties:
        type:
          type: string
          enum: [build]
          pattern: ^build$
        seat: {type: integer, minimum: 0, maximum: 3}
        row: {type: integer, minimum: 0, maximum: 3}
        column: {type: integer, minimum: 0, maximum: 4}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, row, column]
      additionalProperties: true
    TrajanDiscardAction:
      description: Puts a hand card on a discard pile.
      type: object
      properties:
        type:
          type: string
          enum: [discard]
          pattern: ^discard$
        seat: {type: integer, minimum: 0, maximum: 3}
        good: {$ref: '#/components/schemas/TrajanGood'}
        pile: {$ref: '#/components/schemas/TrajanDiscardPile'}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, good, pile]
      additionalProperties: true
    TrajanDiscardPile:
      type: string
      enum: [left, right]
      x-enum-varnames: [TRAJAN_DISCARD_PILE_LEFT, TRAJAN_DISCARD_PILE_RIGHT]
    TrajanUseExtraAction:
      description: Spends a tile to repeat the action just taken.
      type: object
      properties:
        type:
          type: string
          enum: [use_extra]
          pattern: ^use_extra$
        seat: {type: integer, minimum: 0, maximum: 3}
        tile: {$ref: '#/components/schemas/TrajanForumTile'}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, tile]
      additionalProperties: true
    TrajanTakeBonusTileAction:
      description: The consul takes one of the senate's bonus tiles, yellow side up.
      type: object
      properties:
        type:
          type: string
          enum: [take_bonus_tile]
          pattern: ^take_bonus_tile$
        seat: {type: integer, minimum: 0, maximum: 3}
        tile: {$ref: '#/components/schemas/TrajanBonusTile'}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, tile]
      additionalProperties: true
    TrajanScore:
      description: A seat's points, by category. `rank` is null until the end.
      type: object
      properties:
        seat: {type: integer, minimum: 0, maximum: 3}
        points: {type: integer}
        breakdown:
          type: object
          properties:
            trajan_tiles: {type: integer}
            ships: {type: integer}
            provinces: {type: integer}
            senate: {type: integer}
            construction: {type: integer}
            demands: {type: integer}
            hand_cards: {type: integer}
            camp_workers: {type: integer}
            camp_legionnaires: {type: integer}
            unfinished_trajan_tiles: {type: integer}
            construction_sets: {type: integer}
            bonus_tiles: {type: integer}
          required: [trajan_tiles, ships, provinces, senate, construction, demands, hand_cards, camp_workers, camp_legionnaires,
            unfinished_trajan_tiles, construction_sets, bonus_tiles]
          additionalProperties: true
        rank:
          type: [integer, 'null']
      required: [seat, points, breakdown, rank]
      additionalProperties: true
    TrajanEvent:
      anyOf:
      - {$ref: '#/components/schemas/TrajanKnownEvent'}
      - {$ref: '#/components/schemas/TrajanUnknownEvent'}
      x-typescript-tag:
        oneOf:
        - {$ref: '#/components/schemas/TrajanUnknownEvent'}
        discriminator:
          propertyName: type
          mapping: {unknown: '#/components/schemas/TrajanUnknownEvent'}
    TrajanKnownEvent:
      oneOf:
      - {$ref: '#/components/schemas/TrajanActedEvent'}
      - {$ref: '#/components/schemas/TrajanScoredEvent'}
      - {$ref: '#/components/schemas/TrajanGameEndedEvent'}
      - {$ref: '#/components/schemas/TrajanSitesLaidEvent'}
      - {$ref: '#/components/schemas/TrajanTrayFilledEvent'}
      - {$ref: '#/components/schemas/TrajanTurnStartedEvent'}
      - {$ref: '#/components/schemas/TrajanMarkersLiftedEvent'}
      - {$ref: '#/components/schemas/TrajanTimeAdvancedEvent'}
      - {$ref: '#/components/schemas/TrajanMarkerDroppedEvent'}
      - {$ref: '#/components/schemas/TrajanTrajanTileCompletedEvent'}
      - {$ref: '#/components/schemas/TrajanTrajanTileTakenEvent'}
      - {$ref: '#/components/schemas/TrajanStackTopRevealedEvent'}
      - {$ref: '#/components/schemas/TrajanArchMovedEvent'}
      - {$ref: '#/components/schemas/TrajanPlusTwoPlacedEvent'}
      - {$ref: '#/components/schemas/TrajanCardsDrawnEvent'}
      - {$ref: '#/components/schemas/TrajanCardTakenEvent'}
      - {$ref: '#/components/schemas/TrajanCardTurnedEvent'}
      - {$ref: '#/components/schemas/TrajanCardDiscardedEvent'}
      - {$ref: '#/components/schemas/TrajanCardsDisplayedEvent'}
      - {$ref: '#/components/schemas/TrajanShipLoadedEvent'}
      - {$ref: '#/components/schemas/TrajanForumTileTakenEvent'}
      - {$ref: '#/components/schemas/TrajanTokensRecruitedEvent'}
      - {$ref: '#/components/schemas/TrajanLeaderMovedEvent'}
      - {$ref: '#/components/schemas/TrajanLegionnaireDeployedEvent'}
      - {$ref: '#/components/schemas/TrajanDiscAdvancedEvent'}
      - {$ref: '#/components/schemas/TrajanWorkerPlacedEvent'}
      - {$ref: '#/components/schemas/TrajanFreeActionGrantedEvent'}
      - {$ref: '#/components/schemas/TrajanExtraActionGrantedEvent'}
      - {$ref: '#/components/schemas/TrajanRoundEndedEvent'}
      - {$ref: '#/components/schemas/TrajanDemandRevealedEvent'}
      - {$ref: '#/components/schemas/TrajanDemandsSettledEvent'}
      - {$ref: '#/components/schemas/TrajanElectionHeldEvent'}
      - {$ref: '#/components/schemas/TrajanBonusTileTakenEvent'}
      - {$ref: '#/components/schemas/TrajanVotesSpentEvent'}
      - {$ref: '#/components/schemas/TrajanDiscsReturnedEvent'}
      - {$ref: '#/components/schemas/TrajanQuarterStartedEvent'}
      - {$ref: '#/components/schemas/TrajanForumFilledEvent'}
      - {$ref: '#/components/schemas/TrajanProvinceSuppliedEvent'}
      - {$ref: '#/components/schemas/TrajanBonusTilesOfferedEvent'}
      - {$ref: '#/components/schemas/TrajanSeatLeftEvent'}
      - {$ref: '#/components/schemas/TrajanSeatTimedOutEvent'}
      - {$ref: '#/components/schemas/TrajanSeatReplacedEvent'}
      - {$ref: '#/components/schemas/TrajanSeatReturnedEvent'}
      - {$ref: '#/components/schemas/TrajanSeatResignedEvent'}
      - {$ref: '#/components/schemas/TrajanTokenReplacedEvent'}
      discriminator:
        propertyName: type
        mapping: {acted: '#/components/schemas/TrajanActedEvent', scored: '#/components/schemas/TrajanScoredEvent', game_ended: '#/components/schemas/TrajanGameEndedEvent',
          sites_laid: '#/components/schemas/TrajanSitesLaidEvent', tray_filled: '#/components/schemas/TrajanTrayFilledEvent',
          turn_started: '#/components/schemas/TrajanTurnStartedEvent', markers_lifted: '#/components/schemas/TrajanMarkersLiftedEvent',
          time_advanced: '#/components/schemas/TrajanTimeAdvancedEvent', marker_dropped: '#/components/schemas/TrajanMarkerDroppedEvent',
          trajan_tile_completed: '#/components/schemas/TrajanTrajanTileCompletedEvent', trajan_tile_taken: '#/components/schemas/TrajanTrajanTileTakenEvent',
          stack_top_revealed: '#/components/schemas/TrajanStackTopRevealedEvent', arch_moved: '#/components/schemas/TrajanArchMovedEvent',
          plus_two_placed: '#/components/schemas/TrajanPlusTwoPlacedEvent', cards_drawn: '#/components/schemas/TrajanCardsDrawnEvent',
          card_taken: '#/components/schemas/TrajanCardTakenEvent', card_turned: '#/components/schemas/TrajanCardTurnedEvent',
          card_discarded: '#/components/schemas/TrajanCardDiscardedEvent', cards_displayed: '#/components/schemas/TrajanCardsDisplayedEvent',
          ship_loaded: '#/components/schemas/TrajanShipLoadedEvent', forum_tile_taken: '#/components/schemas/TrajanForumTileTakenEvent',
          tokens_recruited: '#/components/schemas/TrajanTokensRecruitedEvent', leader_moved: '#/components/schemas/TrajanLeaderMovedEvent',
          legionnaire_deployed: '#/components/schemas/TrajanLegionnaireDeployedEvent', disc_advanced: '#/components/schemas/TrajanDiscAdvancedEvent',
          worker_placed: '#/components/schemas/TrajanWorkerPlacedEvent', free_action_granted: '#/components/schemas/TrajanFreeActionGrantedEvent',
          extra_action_granted: '#/components/schemas/TrajanExtraActionGrantedEvent', round_ended: '#/components/schemas/TrajanRoundEndedEvent',
          demand_revealed: '#/components/schemas/TrajanDemandRevealedEvent', demands_settled: '#/components/schemas/TrajanDemandsSettledEvent',
          election_held: '#/components/schemas/TrajanElectionHeldEvent', bonus_tile_taken: '#/components/schemas/TrajanBonusTileTakenEvent',
          votes_spent: '#/components/schemas/TrajanVotesSpentEvent', discs_returned: '#/components/schemas/TrajanDiscsReturnedEvent',
          quarter_started: '#/components/schemas/TrajanQuarterStartedEvent', forum_filled: '#/components/schemas/TrajanForumFilledEvent',
          province_supplied: '#/components/schemas/TrajanProvinceSuppliedEvent', bonus_tiles_offered: '#/components/schemas/TrajanBonusTilesOfferedEvent',
          seat_left: '#/components/schemas/TrajanSeatLeftEvent', seat_timed_out: '#/components/schemas/TrajanSeatTimedOutEvent',
          seat_replaced: '#/components/schemas/TrajanSeatReplacedEvent', seat_returned: '#/components/schemas/TrajanSeatReturnedEvent',
          seat_resigned: '#/components/schemas/TrajanSeatResignedEvent', token_replaced: '#/components/schemas/TrajanTokenReplacedEvent'}
    TrajanActedEvent:
      description: Opens each action's events. `action` is null in the view of a seat that may not know it.
      type: object
      properties:
        type:
          type: string
          enum: [acted]
          pattern: ^acted$
        seat: {type: integer, minimum: 0, maximum: 3}
        action:
          anyOf:
          - {$ref: '#/components/schemas/TrajanAction'}
          - {type: 'null'}
        revealed: {type: boolean}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, action, revealed]
      additionalProperties: true
    TrajanScoredEvent:
      description: A seat's points change.
      type: object
      properties:
        type:
          type: string
          enum: [scored]
          pattern: ^scored$
        seat: {type: integer, minimum: 0, maximum: 3}
        category:
          type: string
          enum: [trajan_tiles, ships, provinces, senate, construction, demands, hand_cards, camp_workers, camp_legionnaires,
            unfinished_trajan_tiles, construction_sets, bonus_tiles]
        points: {type: integer}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, category, points]
      additionalProperties: true
    TrajanGameEndedEvent:
      description: The last event of a game.
      type: object
      properties:
        type:
          type: string
          enum: [game_ended]
          pattern: ^game_ended$
        winners:
          type: array
          items: {type: integer, minimum: 0, maximum: 3}
        text: {type: string, description: If `describe` was sent.}
      required: [type, winners]
      additionalProperties: true
    TrajanSitesLaidEvent:
      description: The construction tiles are laid out, by row.
      type: object
      properties:
        type:
          type: string
          enum: [sites_laid]
          pattern: ^sites_laid$
        tiles:
          type: array
          items:
            type: array
            items:
              type: string
              if: {$ref: '#/components/schemas/TrajanConstructionTile'}
              else:
                not: {}
        text: {type: string, description: If `describe` was sent.}
      required: [type, tiles]
      additionalProperties: true
    TrajanTrayFilledEvent:
      type: object
      properties:
        type:
          type: string
          enum: [tray_filled]
          pattern: ^tray_filled$
        seat: {type: integer, minimum: 0, maximum: 3}
        tray: {$ref: '#/components/schemas/TrajanTray'}
        colours:
          type: array
          items: {$ref: '#/components/schemas/TrajanColour'}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, tray, colours]
      additionalProperties: true
    TrajanTurnStartedEvent:
      type: object
      properties:
        type:
          type: string
          enum: [turn_started]
          pattern: ^turn_started$
        seat: {type: integer, minimum: 0, maximum: 3}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat]
      additionalProperties: true
    TrajanMarkersLiftedEvent:
      type: object
      properties:
        type:
          type: string
          enum: [markers_lifted]
          pattern: ^markers_lifted$
        seat: {type: integer, minimum: 0, maximum: 3}
        tray: {$ref: '#/components/schemas/TrajanTray'}
        colours:
          type: array
          items: {$ref: '#/components/schemas/TrajanColour'}
        target: {$ref: '#/components/schemas/TrajanTray'}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, tray, colours, target]
      additionalProperties: true
    TrajanTimeAdvancedEvent:
      type: object
      properties:
        type:
          type: string
          enum: [time_advanced]
          pattern: ^time_advanced$
        steps: {type: integer}
        time: {type: integer}
        text: {type: string, description: If `describe` was sent.}
      required: [type, steps, time]
      additionalProperties: true
    TrajanMarkerDroppedEvent:
      type: object
      properties:
        type:
          type: string
          enum: [marker_dropped]
          pattern: ^marker_dropped$
        seat: {type: integer, minimum: 0, maximum: 3}
        tray: {$ref: '#/components/schemas/TrajanTray'}
        colour: {$ref: '#/components/schemas/TrajanColour'}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, tray, colour]
      additionalProperties: true
    TrajanTrajanTileCompletedEvent:
      description: A tile that is not `kept` leaves the game.
      type: object
      properties:
        type:
          type: string
          enum: [trajan_tile_completed]
          pattern: ^trajan_tile_completed$
        seat: {type: integer, minimum: 0, maximum: 3}
        tray: {$ref: '#/components/schemas/TrajanTray'}
        tile: {$ref: '#/components/schemas/TrajanTrajanTile'}
        kept: {type: boolean}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, tray, tile, kept]
      additionalProperties: true
    TrajanTrajanTileTakenEvent:
      type: object
      properties:
        type:
          type: string
          enum: [trajan_tile_taken]
          pattern: ^trajan_tile_taken$
        seat: {type: integer, minimum: 0, maximum: 3}
        stack: {$ref: '#/components/schemas/TrajanStack'}
        tile: {$ref: '#/components/schemas/TrajanTrajanTile'}
        tray: {$ref: '#/components/schemas/TrajanTray'}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, stack, tile, tray]
      additionalProperties: true
    TrajanStackTopRevealedEvent:
      type: object
      properties:
        type:
          type: string
          enum: [stack_top_revealed]
          pattern: ^stack_top_revealed$
        stack: {$ref: '#/components/schemas/TrajanStack'}
        tile: {$ref: '#/components/schemas/TrajanTrajanTile'}
        text: {type: string, description: If `describe` was sent.}
      required: [type, stack, tile]
      additionalProperties: true
    TrajanArchMovedEvent:
      description: '`tray` is null for the centre.'
      type: object
      properties:
        type:
          type: string
          enum: [arch_moved]
          pattern: ^arch_moved$
        seat: {type: integer, minimum: 0, maximum: 3}
        tray:
          anyOf:
          - {$ref: '#/components/schemas/TrajanTray'}
          - {type: 'null'}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, tray]
      additionalProperties: true
    TrajanPlusTwoPlacedEvent:
      type: object
      properties:
        type:
          type: string
          enum: [plus_two_placed]
          pattern: ^plus_two_placed$
        seat: {type: integer, minimum: 0, maximum: 3}
        tray: {$ref: '#/components/schemas/TrajanTray'}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, tray]
      additionalProperties: true
    TrajanCardsDrawnEvent:
      description: Cards go from the deck to a hand. `goods` is null for all but that seat.
      type: object
      properties:
        type:
          type: string
          enum: [cards_drawn]
          pattern: ^cards_drawn$
        seat: {type: integer, minimum: 0, maximum: 3}
        count: {type: integer}
        goods:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/TrajanGood'}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, count, goods]
      additionalProperties: true
    TrajanCardTakenEvent:
      type: object
      properties:
        type:
          type: string
          enum: [card_taken]
          pattern: ^card_taken$
        seat: {type: integer, minimum: 0, maximum: 3}
        pile: {$ref: '#/components/schemas/TrajanDiscardPile'}
        good: {$ref: '#/components/schemas/TrajanGood'}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, pile, good]
      additionalProperties: true
    TrajanCardTurnedEvent:
      description: The deck's top card opens an empty discard pile.
      type: object
      properties:
        type:
          type: string
          enum: [card_turned]
          pattern: ^card_turned$
        pile: {$ref: '#/components/schemas/TrajanDiscardPile'}
        good: {$ref: '#/components/schemas/TrajanGood'}
        text: {type: string, description: If `describe` was sent.}
      required: [type, pile, good]
      additionalProperties: true
    TrajanCardDiscardedEvent:
      type: object
      properties:
        type:
          type: string
          enum: [card_discarded]
          pattern: ^card_discarded$
        seat: {type: integer, minimum: 0, maximum: 3}
        pile: {$ref: '#/components/schemas/TrajanDiscardPile'}
        good: {$ref: '#/components/schemas/TrajanGood'}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, pile, good]
      additionalProperties: true
    TrajanCardsDisplayedEvent:
      type: object
      properties:
        type:
          type: string
          enum: [cards_displayed]
          pattern: ^cards_displayed$
        seat: {type: integer, minimum: 0, maximum: 3}
        goods:
          type: array
          items: {$ref: '#/components/schemas/TrajanGood'}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, goods]
      additionalProperties: true
    TrajanShipLoadedEvent:
      description: The load scores by `side`. The ship then shows its back, and wildcards leave the game.
      type: object
      properties:
        type:
          type: string
          enum: [ship_loaded]
          pattern: ^ship_loaded$
        seat: {type: integer, minimum: 0, maximum: 3}
        ship: {$ref: '#/components/schemas/TrajanShipName'}
        side: {$ref: '#/components/schemas/TrajanShipSide'}
        goods:
          type: array
          items: {$ref: '#/components/schemas/TrajanGood'}
        wildcards: {type: integer}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, ship, side, goods, wildcards]
      additionalProperties: true
    TrajanForumTileTakenEvent:
      description: '`province` is null for a tile from the forum.'
      type: object
      properties:
        type:
          type: string
          enum: [forum_tile_taken]
          pattern: ^forum_tile_taken$
        seat: {type: integer, minimum: 0, maximum: 3}
        tile: {$ref: '#/components/schemas/TrajanForumTile'}
        province:
          anyOf:
          - {$ref: '#/components/schemas/TrajanProvince'}
          - {type: 'null'}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, tile, province]
      additionalProperties: true
    TrajanTokensRecruitedEvent:
      type: object
      properties:
        type:
          type: string
          enum: [tokens_recruited]
          pattern: ^tokens_recruited$
        seat: {type: integer, minimum: 0, maximum: 3}
        token:
          type: string
          enum: [legionnaire, worker]
        count: {type: integer}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, token, count]
      additionalProperties: true
    TrajanLeaderMovedEvent:
      description: '`origin` is null for the camp.'
      type: object
      properties:
        type:
          type: string
          enum: [leader_moved]
          pattern: ^leader_moved$
        seat: {type: integer, minimum: 0, maximum: 3}
        origin:
          anyOf:
          - {$ref: '#/components/schemas/TrajanProvince'}
          - {type: 'null'}
        province: {$ref: '#/components/schemas/TrajanProvince'}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, origin, province]
      additionalProperties: true
    TrajanLegionnaireDeployedEvent:
      type: object
      properties:
        type:
          type: string
          enum: [legionnaire_deployed]
          pattern: ^legionnaire_deployed$
        seat: {type: integer, minimum: 0, maximum: 3}
        province: {$ref: '#/components/schemas/TrajanProvince'}
        rivals: {type: integer}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, province, rivals]
      additionalProperties: true
    TrajanDiscAdvancedEvent:
      type: object
      properties:
        type:
          type: string
          enum: [disc_advanced]
          pattern: ^disc_advanced$
        seat: {type: integer, minimum: 0, maximum: 3}
        space: {type: integer}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, space]
      additionalProperties: true
    TrajanWorkerPlacedEvent:
      description: '`tile` is the one that the seat takes, or null.'
      type: object
      properties:
        type:
          type: string
          enum: [worker_placed]
          pattern: ^worker_placed$
        seat: {type: integer, minimum: 0, maximum: 3}
        row: {type: integer}
        column: {type: integer}
        tile:
          anyOf:
          - {$ref: '#/components/schemas/TrajanConstructionTile'}
          - {type: 'null'}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, row, column, tile]
      additionalProperties: true
    TrajanFreeActionGrantedEvent:
      type: object
      properties:
        type:
          type: string
          enum: [free_action_granted]
          pattern: ^free_action_granted$
        seat: {type: integer, minimum: 0, maximum: 3}
        tray: {$ref: '#/components/schemas/TrajanTray'}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, tray]
      additionalProperties: true
    TrajanExtraActionGrantedEvent:
      description: '`tile` leaves the game.'
      type: object
      properties:
        type:
          type: string
          enum: [extra_action_granted]
          pattern: ^extra_action_granted$
        seat: {type: integer, minimum: 0, maximum: 3}
        tile: {$ref: '#/components/schemas/TrajanForumTile'}
        tray: {$ref: '#/components/schemas/TrajanTray'}
        times: {type: integer}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, tile, tray, times]
      additionalProperties: true
    TrajanRoundEndedEvent:
      type: object
      properties:
        type:
          type: string
          enum: [round_ended]
          pattern: ^round_ended$
        quarter: {type: integer}
        round: {type: integer}
        text: {type: string, description: If `describe` was sent.}
      required: [type, quarter, round]
      additionalProperties: true
    TrajanDemandRevealedEvent:
      type: object
      properties:
        type:
          type: string
          enum: [demand_revealed]
          pattern: ^demand_revealed$
        demand: {$ref: '#/components/schemas/TrajanDemand'}
        text: {type: string, description: If `describe` was sent.}
      required: [type, demand]
      additionalProperties: true
    TrajanDemandsSettledEvent:
      description: The `spent` forum tiles leave the game.
      type: object
      properties:
        type:
          type: string
          enum: [demands_settled]
          pattern: ^demands_settled$
        seat: {type: integer, minimum: 0, maximum: 3}
        met_by_kept_tiles:
          type: array
          items: {$ref: '#/components/schemas/TrajanDemand'}
        spent:
          type: array
          items: {$ref: '#/components/schemas/TrajanForumTile'}
        unmet:
          type: array
          items: {$ref: '#/components/schemas/TrajanDemand'}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, met_by_kept_tiles, spent, unmet]
      additionalProperties: true
    TrajanElectionHeldEvent:
      description: The consul comes first.
      type: object
      properties:
        type:
          type: string
          enum: [election_held]
          pattern: ^election_held$
        tallies:
          type: array
          items: {$ref: '#/components/schemas/TrajanTally'}
        text: {type: string, description: If `describe` was sent.}
      required: [type, tallies]
      additionalProperties: true
    TrajanTally:
      description: '`track` of the `votes` come from the disc''s space, and the rest from senate tiles.'
      type: object
      properties:
        seat: {type: integer, minimum: 0, maximum: 3}
        votes: {type: integer}
        track: {type: integer}
      required: [seat, votes, track]
      additionalProperties: true
    TrajanBonusTileTakenEvent:
      type: object
      properties:
        type:
          type: string
          enum: [bonus_tile_taken]
          pattern: ^bonus_tile_taken$
        seat: {type: integer, minimum: 0, maximum: 3}
        tile: {$ref: '#/components/schemas/TrajanBonusTile'}
        side: {$ref: '#/components/schemas/TrajanBonusSide'}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, tile, side]
      additionalProperties: true
    TrajanVotesSpentEvent:
      type: object
      properties:
        type:
          type: string
          enum: [votes_spent]
          pattern: ^votes_spent$
        seat: {type: integer, minimum: 0, maximum: 3}
        tiles:
          type: array
          items: {$ref: '#/components/schemas/TrajanForumTile'}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, tiles]
      additionalProperties: true
    TrajanDiscsReturnedEvent:
      description: The discs are stacked on the start space; `seats` is top first.
      type: object
      properties:
        type:
          type: string
          enum: [discs_returned]
          pattern: ^discs_returned$
        seats:
          type: array
          items: {type: integer, minimum: 0, maximum: 3}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seats]
      additionalProperties: true
    TrajanQuarterStartedEvent:
      description: All ships show their fronts, and the `cleared` tiles of the forum leave the game.
      type: object
      properties:
        type:
          type: string
          enum: [quarter_started]
          pattern: ^quarter_started$
        quarter: {type: integer}
        cleared:
          type: array
          items: {$ref: '#/components/schemas/TrajanForumTile'}
        text: {type: string, description: If `describe` was sent.}
      required: [type, quarter, cleared]
      additionalProperties: true
    TrajanForumFilledEvent:
      type: object
      properties:
        type:
          type: string
          enum: [forum_filled]
          pattern: ^forum_filled$
        tiles:
          type: array
          items: {$ref: '#/components/schemas/TrajanForumTile'}
        text: {type: string, description: If `describe` was sent.}
      required: [type, tiles]
      additionalProperties: true
    TrajanProvinceSuppliedEvent:
      type: object
      properties:
        type:
          type: string
          enum: [province_supplied]
          pattern: ^province_supplied$
        province: {$ref: '#/components/schemas/TrajanProvince'}
        tile: {$ref: '#/components/schemas/TrajanForumTile'}
        text: {type: string, description: If `describe` was sent.}
      required: [type, province, tile]
      additionalProperties: true
    TrajanBonusTilesOfferedEvent:
      type: object
      properties:
        type:
          type: string
          enum: [bonus_tiles_offered]
          pattern: ^bonus_tiles_offered$
        tiles:
          type: array
          items: {$ref: '#/components/schemas/TrajanBonusTile'}
        text: {type: string, description: If `describe` was sent.}
      required: [type, tiles]
      additionalProperties: true
    TrajanSeatLeftEvent:
      description: 'In a match: the player gave the seat to a bot.'
      type: object
      properties:
        type:
          type: string
          enum: [seat_left]
          pattern: ^seat_left$
        seat: {type: integer, minimum: 0, maximum: 3}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat]
      additionalProperties: true
    TrajanSeatTimedOutEvent:
      description: 'In a match: the player''s time ran out, and a bot has the seat.'
      type: object
      properties:
        type:
          type: string
          enum: [seat_timed_out]
          pattern: ^seat_timed_out$
        seat: {type: integer, minimum: 0, maximum: 3}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat]
      additionalProperties: true
    TrajanSeatReplacedEvent:
      description: 'In a match: a rival gave the seat of a silent player to a bot.'
      type: object
      properties:
        type:
          type: string
          enum: [seat_replaced]
          pattern: ^seat_replaced$
        seat: {type: integer, minimum: 0, maximum: 3}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat]
      additionalProperties: true
    TrajanSeatReturnedEvent:
      description: 'In a match: the player took the seat back from a bot.'
      type: object
      properties:
        type:
          type: string
          enum: [seat_returned]
          pattern: ^seat_returned$
        seat: {type: integer, minimum: 0, maximum: 3}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat]
      additionalProperties: true
    TrajanSeatResignedEvent:
      description: 'In a match: the seat can no longer win.'
      type: object
      properties:
        type:
          type: string
          enum: [seat_resigned]
          pattern: ^seat_resigned$
        seat: {type: integer, minimum: 0, maximum: 3}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat]
      additionalProperties: true
    TrajanTokenReplacedEvent:
      description: 'In a match: the operator gave the seat a new token.'
      type: object
      properties:
        type:
          type: string
          enum: [token_replaced]
          pattern: ^token_replaced$
        seat: {type: integer, minimum: 0, maximum: 3}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat]
      additionalProperties: true
    TrajanUnknownEvent:
      description: An event of a type that a later release added. Skip it, or show its `text`. It may have any field, such
        as those of the known events.
      type: object
      properties:
        type:
          type: string
          not:
            enum: [acted, scored, game_ended, sites_laid, tray_filled, turn_started, markers_lifted, time_advanced, marker_dropped,
              trajan_tile_completed, trajan_tile_taken, stack_top_revealed, arch_moved, plus_two_placed, cards_drawn, card_taken,
              card_turned, card_discarded, cards_displayed, ship_loaded, forum_tile_taken, tokens_recruited, leader_moved,
              legionnaire_deployed, disc_advanced, worker_placed, free_action_granted, extra_action_granted, round_ended,
              demand_revealed, demands_settled, election_held, bonus_tile_taken, votes_spent, discs_returned, quarter_started,
              forum_filled, province_supplied, bonus_tiles_offered, seat_left, seat_timed_out, seat_replaced, seat_returned,
              seat_resigned, token_replaced]
        seat: {}
        action: {}
        revealed: {}
        text: {type: string}
        category: {}
        points: {}
        winners: {}
        tiles: {}
        tray: {}
        colours: {}
        target: {}
        steps: {}
        time: {}
        colour: {}
        tile: {}
        kept: {}
        stack: {}
        count: {}
        goods: {}
        pile: {}
        good: {}
        ship: {}
        side: {}
        wildcards: {}
        province: {}
        token: {}
        origin: {}
        rivals: {}
        space: {}
        row: {}
        column: {}
        times: {}
        quarter: {}
        round: {}
        demand: {}
        met_by_kept_tiles: {}
        spent: {}
        unmet: {}
        tallies: {}
        seats: {}
        cleared: {}
      required: [type]
      additionalProperties: true
    TrajanViews:
      type: object
      properties:
        seats:
          type: array
          items: {$ref: '#/components/schemas/TrajanView'}
        spectator: {$ref: '#/components/schemas/TrajanView'}
      required: [seats, spectator]
      additionalProperties: true
    TrajanView:
      description: What one seat may know, or a spectator (`seat` is null). Safe to forward as it is.
      type: object
      properties:
        seat:
          type: [integer, 'null']
          minimum: 0
          maximum: 3
        table: {$ref: '#/components/schemas/TrajanTable'}
        status: {$ref: '#/components/schemas/TrajanStatus'}
        legal_actions:
          type: array
          items: {$ref: '#/components/schemas/TrajanAction'}
        scores:
          type: array
          items: {$ref: '#/components/schemas/TrajanScore'}
        projected_scores:
          type: array
          items: {$ref: '#/components/schemas/TrajanScore'}
        events:
          type: array
          items: {$ref: '#/components/schemas/TrajanEvent'}
        hints: {$ref: '#/components/schemas/TrajanHints'}
      required: [seat, table, status, legal_actions, scores, projected_scores, events]
      additionalProperties: true
    TrajanTable:
      description: All that is public in a state, under the same names, and the seat's own hand.
      type: object
      properties:
        game:
          type: string
          enum: [trajan]
        format:
          type: integer
          enum: [1]
        options: {$ref: '#/components/schemas/TrajanSettings'}
        quarter: {type: integer, minimum: 1, maximum: 4}
        time: {description: Steps into this round; laps end with the turn., type: integer, minimum: 0, maximum: 999}
        turn: {type: integer, minimum: 0, maximum: 3}
        pending:
          description: The first is asked now. Empty at the end.
          type: array
          items: {$ref: '#/components/schemas/TrajanStep'}
          maxItems: 200
        lifted:
          description: Markers of a sowing that are not yet dropped.
          type: array
          items: {$ref: '#/components/schemas/TrajanColour'}
          maxItems: 200
        extra_spent: {description: Whether this turn has had its extra action., type: boolean}
        demands:
          type: array
          items: {$ref: '#/components/schemas/TrajanDemand'}
          maxItems: 200
        forum:
          type: array
          items: {$ref: '#/components/schemas/TrajanForumTile'}
          maxItems: 200
        provinces: {$ref: '#/components/schemas/TrajanProvinces'}
        sites:
          type: array
          items:
            type: array
            items: {$ref: '#/components/schemas/TrajanSite'}
            maxItems: 5
            minItems: 5
          maxItems: 4
          minItems: 4
        senate:
          description: Furthest first; in a stack, the top first.
          type: array
          items: {$ref: '#/components/schemas/TrajanDisc'}
          maxItems: 200
        senate_bonus_tiles:
          type: array
          items: {$ref: '#/components/schemas/TrajanBonusTile'}
          maxItems: 200
        ships: {$ref: '#/components/schemas/TrajanShips'}
        discards: {$ref: '#/components/schemas/TrajanDiscards'}
        out_forum_tiles:
          type: array
          items: {$ref: '#/components/schemas/TrajanForumTile'}
          maxItems: 200
        out_trajan_tiles:
          type: array
          items: {$ref: '#/components/schemas/TrajanTrajanTile'}
          maxItems: 200
        out_demands:
          type: array
          items: {$ref: '#/components/schemas/TrajanDemand'}
          maxItems: 200
        round: {type: integer, minimum: 0, maximum: 999}
        seats:
          type: array
          items: {$ref: '#/components/schemas/TrajanTableSeat'}
          maxItems: 4
          minItems: 2
        deck_count: {type: integer, minimum: 0, maximum: 999}
        forum_pile_count: {type: integer, minimum: 0, maximum: 999}
        extra_pile_count: {type: integer, minimum: 0, maximum: 999}
        demand_pile_count: {type: integer, minimum: 0, maximum: 999}
        bonus_pile_count: {type: integer, minimum: 0, maximum: 999}
        trajan_stack_tops: {$ref: '#/components/schemas/TrajanStackTops'}
      required: [game, format, options, quarter, time, turn, pending, lifted, extra_spent, demands, forum, provinces, sites,
        senate, senate_bonus_tiles, ships, discards, out_forum_tiles, out_trajan_tiles, out_demands, round, seats, deck_count,
        forum_pile_count, extra_pile_count, demand_pile_count, bonus_pile_count, trajan_stack_tops]
      additionalProperties: true
    TrajanTableSeat:
      description: What one player has. `hand` is null for all but its owner.
      type: object
      properties:
        trays: {$ref: '#/components/schemas/TrajanTrays'}
        slots:
          type: array
          items: {$ref: '#/components/schemas/TrajanSlot'}
          maxItems: 200
        arch:
          description: Null in the centre.
          anyOf:
          - {$ref: '#/components/schemas/TrajanTray'}
          - {type: 'null'}
        plus_two:
          type: array
          items: {$ref: '#/components/schemas/TrajanTray'}
          maxItems: 200
        display:
          type: array
          items: {$ref: '#/components/schemas/TrajanGood'}
          maxItems: 200
        forum_tiles:
          type: array
          items: {$ref: '#/components/schemas/TrajanForumTile'}
          maxItems: 200
        kept_tiles:
          description: Trajan tiles that meet demands.
          type: array
          items: {$ref: '#/components/schemas/TrajanTrajanTile'}
          maxItems: 200
        construction_tiles:
          type: array
          items: {$ref: '#/components/schemas/TrajanConstructionTile'}
          maxItems: 200
        bonus_tiles:
          type: array
          items: {$ref: '#/components/schemas/TrajanBonus'}
          maxItems: 200
        leader:
          description: Null in the camp.
          anyOf:
          - {$ref: '#/components/schemas/TrajanProvince'}
          - {type: 'null'}
        supply: {type: integer, minimum: 0, maximum: 999}
        camp_workers: {type: integer, minimum: 0, maximum: 999}
        camp_legionnaires: {type: integer, minimum: 0, maximum: 999}
        points: {$ref: '#/components/schemas/TrajanPlayPoints'}
        hand:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/TrajanGood'}
          maxItems: 200
        hand_count: {type: integer, minimum: 0, maximum: 999}
        votes: {description: What the seat would have in an election now., type: integer, minimum: 0, maximum: 999}
      required: [trays, slots, arch, plus_two, display, forum_tiles, kept_tiles, construction_tiles, bonus_tiles, leader,
        supply, camp_workers, camp_legionnaires, points, hand, hand_count, votes]
      additionalProperties: true
    TrajanStackTops:
      type: object
      properties:
        points: {$ref: '#/components/schemas/TrajanStackTop'}
        cards: {$ref: '#/components/schemas/TrajanStackTop'}
        plus_two: {$ref: '#/components/schemas/TrajanStackTop'}
        workers: {$ref: '#/components/schemas/TrajanStackTop'}
        legionnaires: {$ref: '#/components/schemas/TrajanStackTop'}
        demand: {$ref: '#/components/schemas/TrajanStackTop'}
      required: [points, cards, plus_two, workers, legionnaires, demand]
    TrajanStackTop:
      description: '`tile` is null for an empty stack.'
      type: object
      properties:
        tile:
          anyOf:
          - {$ref: '#/components/schemas/TrajanTrajanTile'}
          - {type: 'null'}
        count: {type: integer, minimum: 0, maximum: 999}
      required: [tile, count]
      additionalProperties: true
    TrajanHints:
      description: Help for one seat, made from its view alone. `previews` follow its legal actions.
      type: object
      properties:
        seat: {type: integer, minimum: 0, maximum: 3}
        prompt:
          type: [string, 'null']
        previews:
          type: array
          items: {$ref: '#/components/schemas/TrajanPreview'}
        refusals:
          type: array
          items: {$ref: '#/components/schemas/TrajanRefused'}
      required: [seat, prompt, previews, refusals]
      additionalProperties: true
    TrajanPreview:
      description: 'What is certain about a legal action: the seat''s points from it before anything hidden comes to light,
        and whether something does. For `sow` and `drop`, `target` is where the sowing ends, and `can_complete` whether some
        order of the drops left completes the tile there.'
      type: object
      properties:
        action: {$ref: '#/components/schemas/TrajanAction'}
        points: {type: integer}
        reveals: {type: boolean}
        target:
          anyOf:
          - {$ref: '#/components/schemas/TrajanTray'}
          - {type: 'null'}
        can_complete: {type: boolean}
        destination:
          description: 'For `fill_tray` and `take_trajan_tile`: the tray that gets the markers or the tile.'
          anyOf:
          - {$ref: '#/components/schemas/TrajanTray'}
          - {type: 'null'}
        repeats:
          description: 'For `use_extra`: how many times the action is asked again.'
          type: [integer, 'null']
        legionnaire_points:
          description: 'For `move_leader` and `deploy_legionnaire`: what a legionnaire of the seat scores in that province,
            with the rivals that are there now. Null if the seat has one there already.'
          type: [integer, 'null']
        quarter_end_points: {description: 'The part of `points` that comes from the quarter''s end, if the action brings that
            about: from the demands or, for `take_bonus_tile`, from the final scoring. The rest is the action''s own.', type: integer}
      required: [action, points, reveals, target, can_complete, destination, repeats, legionnaire_points, quarter_end_points]
      additionalProperties: true
    TrajanRefused:
      description: Why something is not allowed now. Where `action` is null, no action of that `type` is. `params` are the
        facts that `detail` is made from; the list of rules has their names.
      type: object
      properties:
        type:
          type: string
          enum: [fill_tray, take_card, take_trajan_tile, sow, drop, place_plus_two, draw_cards, lay_cards, ship, skip, take_forum_tile,
            recruit_legionnaire, move_leader, deploy_legionnaire, advance_senate, recruit_worker, build, discard, use_extra,
            take_bonus_tile]
        action:
          anyOf:
          - {$ref: '#/components/schemas/TrajanAction'}
          - {type: 'null'}
        rule: {type: string}
        detail: {type: string}
        params: {type: object, description: 'The facts of each rule that has any; `rules` gives their schemas. `turn.not_to_act`:
            seat, waiting. `turn.wrong_decision`: type, decision, answers. `setup.markers_placed`: colours, unplaced. `setup.same_stack`:
            stack, stacks. `sow.empty_tray`: tray, trays. `sow.wrong_order`: tray, markers. `drop.not_lifted`: colour, colours.
            `plus_two.already_placed`: tray, trays. `seaport.empty_pile`: pile, piles. `seaport.not_in_hand`: goods, hand.
            `ship.no_wildcards`: wildcards, held. `ship.wrong_size`: ship, size, sizes, loadable. `ship.not_identical`: goods.
            `ship.not_pairs`: goods, pairs. `ship.not_different`: goods. `forum.not_in_forum`: tile, tiles. `recruit.empty_supply`:
            tokens. `military.not_adjacent`: province, borders. `military.leader_in_camp`: borders. `military.already_deployed`:
            province. `trajan.empty_stack`: stack, stacks. `construction.already_built`: row, column, sites. `construction.not_adjacent`:
            row, column, sites. `extra.wrong_tile`: tray, tile, tiles. `election.not_offered`: tile, tiles.', additionalProperties: true}
      required: [type, action, rule, detail, params]
      additionalProperties: true
    TrajanLegalActionsRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/TrajanState'}
        packed: {type: string, description: 'The state as one string, in place of `state`.'}
        snapshot: {type: string, description: An id in place of `state`.}
        language:
          description: 'Of all that players read: `de`, `en`. By default `en`. Case and region are free, as in `de-CH`.'
          type: [string, 'null']
        names:
          description: The players' names by seat. A null keeps "seat 2".
          type: [array, 'null']
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
          maxItems: 4
        describe:
          description: Adds a `text` to each action and event.
          type: [boolean, 'null']
        hints:
          description: Adds `hints` to each player's view, or without views as a part.
          type: [boolean, 'null']
        include:
          description: Replaces the default parts of the reply, unless it is empty.
          type: [array, 'null']
          maxItems: 32
          items:
            type: string
            enum: [state, status, legal_actions, scores, projected_scores, events, views, hints, snapshot, packed]
        seat:
          description: Whose legal actions. By default everybody's.
          type: [integer, 'null']
          minimum: 0
          maximum: 3
      additionalProperties: false
      description: Send `state`, `packed` or `snapshot`.
      if:
        oneOf:
        - required: [state]
          properties:
            state: {}
        - required: [packed]
          properties:
            packed: {}
        - required: [snapshot]
          properties:
            snapshot: {}
      else:
        not: {}
    TrajanApplyRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/TrajanState'}
        packed: {type: string, description: 'The state as one string, in place of `state`.'}
        snapshot: {type: string, description: An id in place of `state`.}
        language:
          description: 'Of all that players read: `de`, `en`. By default `en`. Case and region are free, as in `de-CH`.'
          type: [string, 'null']
        names:
          description: The players' names by seat. A null keeps "seat 2".
          type: [array, 'null']
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
          maxItems: 4
        describe:
          description: Adds a `text` to each action and event.
          type: [boolean, 'null']
        hints:
          description: Adds `hints` to each player's view, or without views as a part.
          type: [boolean, 'null']
        include:
          description: Replaces the default parts of the reply, unless it is empty.
          type: [array, 'null']
          maxItems: 32
          items:
            type: string
            enum: [state, status, legal_actions, scores, projected_scores, events, views, hints, snapshot, packed]
        action: {$ref: '#/components/schemas/TrajanAction'}
        actions:
          description: In order, all or none. More than 5000 are `too_large`.
          type: [array, 'null']
          items: {$ref: '#/components/schemas/TrajanAction'}
      additionalProperties: false
      description: Send `state`, `packed` or `snapshot`. Send `action` or `actions`.
      if:
        allOf:
        - oneOf:
          - required: [state]
            properties:
              state: {}
          - required: [packed]
            properties:
              packed: {}
          - required: [snapshot]
            properties:
              snapshot: {}
        - oneOf:
          - required: [action]
            properties:
              action: {}
          - required: [actions]
            properties:
              actions: {}
      else:
        not: {}
    TrajanViewRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/TrajanState'}
        packed: {type: string, description: 'The state as one string, in place of `state`.'}
        snapshot: {type: string, description: An id in place of `state`.}
        language:
          description: 'Of all that players read: `de`, `en`. By default `en`. Case and region are free, as in `de-CH`.'
          type: [string, 'null']
        names:
          description: The players' names by seat. A null keeps "seat 2".
          type: [array, 'null']
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
          maxItems: 4
        describe:
          description: Adds a `text` to each action and event.
          type: [boolean, 'null']
        hints:
          description: Adds `hints` to each player's view, or without views as a part.
          type: [boolean, 'null']
        seat:
          description: Whose view. By default a spectator's.
          type: [integer, 'null']
          minimum: 0
          maximum: 3
      additionalProperties: false
      description: Send `state`, `packed` or `snapshot`.
      if:
        oneOf:
        - required: [state]
          properties:
            state: {}
        - required: [packed]
          properties:
            packed: {}
        - required: [snapshot]
          properties:
            snapshot: {}
      else:
        not: {}
    TrajanScoreRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/TrajanState'}
        packed: {type: string, description: 'The state as one string, in place of `state`.'}
        snapshot: {type: string, description: An id in place of `state`.}
        language:
          description: 'Of all that players read: `de`, `en`. By default `en`. Case and region are free, as in `de-CH`.'
          type: [string, 'null']
        names:
          description: The players' names by seat. A null keeps "seat 2".
          type: [array, 'null']
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
          maxItems: 4
        describe:
          description: Adds a `text` to each action and event.
          type: [boolean, 'null']
        hints:
          description: Adds `hints` to each player's view, or without views as a part.
          type: [boolean, 'null']
        include:
          description: Replaces the default parts of the reply, unless it is empty.
          type: [array, 'null']
          maxItems: 32
          items:
            type: string
            enum: [state, status, legal_actions, scores, projected_scores, events, views, hints, snapshot, packed]
      additionalProperties: false
      description: Send `state`, `packed` or `snapshot`.
      if:
        oneOf:
        - required: [state]
          properties:
            state: {}
        - required: [packed]
          properties:
            packed: {}
        - required: [snapshot]
          properties:
            snapshot: {}
      else:
        not: {}
    TrajanReplayRequest:
      type: object
      properties:
        players: {type: integer, minimum: 2, maximum: 4}
        seed:
          description: Where it may be left out, one is drawn.
          if:
            anyOf:
            - {type: string, minLength: 1, maxLength: 256}
            - {type: integer, minimum: 0, maximum: 9007199254740991}
          else:
            not: {}
        options:
          anyOf:
          - {$ref: '#/components/schemas/TrajanOptions'}
          - {type: 'null'}
        deal:
          anyOf:
          - {$ref: '#/components/schemas/TrajanDeal'}
          - {type: 'null'}
        language:
          description: 'Of all that players read: `de`, `en`. By default `en`. Case and region are free, as in `de-CH`.'
          type: [string, 'null']
        names:
          description: The players' names by seat. A null keeps "seat 2".
          type: [array, 'null']
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
          maxItems: 4
        describe:
          description: Adds a `text` to each action and event.
          type: [boolean, 'null']
        hints:
          description: Adds `hints` to each player's view, or without views as a part.
          type: [boolean, 'null']
        include:
          description: Replaces the default parts of the reply, unless it is empty.
          type: [array, 'null']
          maxItems: 32
          items:
            type: string
            enum: [setup, state, status, legal_actions, scores, projected_scores, events, views, hints, snapshot, packed]
        actions:
          description: In order, all or none. More than 5000 are `too_large`.
          type: [array, 'null']
          items: {$ref: '#/components/schemas/TrajanAction'}
        result:
          description: Of a match's record. It changes nothing.
          anyOf:
          - {$ref: '#/components/schemas/TrajanMatchResult'}
          - {type: 'null'}
        bot_actions:
          description: Likewise.
          type: [array, 'null']
          maxItems: 5000
          items: {type: integer, minimum: 0, maximum: 5000}
      required: [players, seed]
      additionalProperties: false
    TrajanMatchResult:
      description: How a match ended. There may be no winner.
      type: object
      properties:
        ended_by:
          type: string
          enum: [agreement, resignation, rules]
        winners:
          type: array
          items: {type: integer, minimum: 0, maximum: 3}
      required: [ended_by, winners]
      additionalProperties: true
    TrajanValidateRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/TrajanState'}
        packed: {type: string, description: 'The state as one string, in place of `state`.'}
        snapshot: {type: string, description: An id in place of `state`.}
        language:
          description: 'Of all that players read: `de`, `en`. By default `en`. Case and region are free, as in `de-CH`.'
          type: [string, 'null']
        names:
          description: The players' names by seat. A null keeps "seat 2".
          type: [array, 'null']
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
          maxItems: 4
        describe:
          description: Adds a `text` to each action and event.
          type: [boolean, 'null']
        hints:
          description: Adds `hints` to each player's view, or without views as a part.
          type: [boolean, 'null']
        include:
          description: Replaces the default parts of the reply, unless it is empty.
          type: [array, 'null']
          maxItems: 32
          items:
            type: string
            enum: [state, status, legal_actions, scores, projected_scores, events, views, hints, snapshot, packed]
      additionalProperties: false
      description: Send `state`, `packed` or `snapshot`.
      if:
        oneOf:
        - required: [state]
          properties:
            state: {}
        - required: [packed]
          properties:
            packed: {}
        - required: [snapshot]
          properties:
            snapshot: {}
      else:
        not: {}
    TrajanSnapshotsRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/TrajanState'}
        packed: {type: string, description: 'The state as one string, in place of `state`.'}
        language:
          description: 'Of all that players read: `de`, `en`. By default `en`. Case and region are free, as in `de-CH`.'
          type: [string, 'null']
        names:
          description: The players' names by seat. A null keeps "seat 2".
          type: [array, 'null']
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
          maxItems: 4
        describe:
          description: Adds a `text` to each action and event.
          type: [boolean, 'null']
      additionalProperties: false
      description: Send `state` or `packed`.
      if:
        oneOf:
        - required: [state]
          properties:
            state: {}
        - required: [packed]
          properties:
            packed: {}
      else:
        not: {}
    TrajanSnapshotReply:
      type: object
      properties:
        snapshot: {type: string, description: A secret id that stands in for the state.}
        expires_in: {type: integer, description: Seconds from its last use.}
      required: [snapshot, expires_in]
      additionalProperties: true
    TrajanStateReply:
      type: object
      properties:
        state: {$ref: '#/components/schemas/TrajanState'}
        states:
          type: array
          items: {$ref: '#/components/schemas/TrajanState'}
          description: From `sample` with `count` or `known`. The first is `state`.
      required: [state]
      additionalProperties: true
    TrajanExpandRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/TrajanState'}
        packed: {type: string, description: 'The state as one string, in place of `state`.'}
        snapshot: {type: string, description: An id in place of `state`.}
        language:
          description: 'Of all that players read: `de`, `en`. By default `en`. Case and region are free, as in `de-CH`.'
          type: [string, 'null']
        names:
          description: The players' names by seat. A null keeps "seat 2".
          type: [array, 'null']
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
          maxItems: 4
        describe:
          description: Adds a `text` to each action and event.
          type: [boolean, 'null']
        lines:
          description: By default each legal action alone. More than 1000 lines, or 5000 actions in all, are `too_large`.
          type: [array, 'null']
          items: {$ref: '#/components/schemas/TrajanLine'}
        include:
          description: Replaces the default parts of the reply, unless it is empty.
          type: [array, 'null']
          maxItems: 32
          items:
            type: string
            enum: [state, status, legal_actions, scores, projected_scores, events, packed]
      additionalProperties: false
      description: Send `state`, `packed` or `snapshot`.
      if:
        oneOf:
        - required: [state]
          properties:
            state: {}
        - required: [packed]
          properties:
            packed: {}
        - required: [snapshot]
          properties:
            snapshot: {}
      else:
        not: {}
    TrajanLine:
      type: object
      description: Actions to apply in order.
      properties:
        actions:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/TrajanAction'}
      additionalProperties: false
    TrajanExpandReply:
      type: object
      properties:
        results:
          type: array
          items: {$ref: '#/components/schemas/TrajanExpansion'}
      required: [results]
      additionalProperties: true
    TrajanExpansion:
      description: A line with its parts, or with the `problem` for which it is refused.
      type: object
      properties:
        actions:
          type: array
          items: {$ref: '#/components/schemas/TrajanAction'}
        state: {$ref: '#/components/schemas/TrajanState'}
        status: {$ref: '#/components/schemas/TrajanStatus'}
        legal_actions:
          type: array
          items: {$ref: '#/components/schemas/TrajanAction'}
        scores:
          type: array
          items: {$ref: '#/components/schemas/TrajanScore'}
        projected_scores:
          type: array
          items: {$ref: '#/components/schemas/TrajanScore'}
        events:
          type: array
          items: {$ref: '#/components/schemas/TrajanEvent'}
        packed: {type: string, description: The state as one string. It holds every secret too.}
        problem: {$ref: '#/components/schemas/Problem'}
      required: [actions]
      additionalProperties: true
    TrajanSampleRequest:
      type: object
      properties:
        language:
          description: 'Of all that players read: `de`, `en`. By default `en`. Case and region are free, as in `de-CH`.'
          type: [string, 'null']
        names:
          description: The players' names by seat. A null keeps "seat 2".
          type: [array, 'null']
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
          maxItems: 4
        describe:
          description: Adds a `text` to each action and event.
          type: [boolean, 'null']
        view: {$ref: '#/components/schemas/TrajanSeatAndTable'}
        seed:
          description: Where it may be left out, one is drawn.
          if:
            anyOf:
            - {type: string, minLength: 1, maxLength: 256}
            - {type: integer, minimum: 0, maximum: 9007199254740991}
            - {type: 'null'}
          else:
            not: {}
        known:
          description: Cards that every sample has in a seat's hand. A seat's entries add up.
          maxLength: 200
          type: [array, 'null']
          items: {$ref: '#/components/schemas/TrajanKnownHand'}
        count:
          description: How many `states` to deal.
          type: [integer, 'null']
          minimum: 1
          maximum: 100
      required: [view]
      additionalProperties: false
    TrajanSeatAndTable:
      description: A view. Its other fields are ignored.
      type: object
      properties:
        seat:
          type: [integer, 'null']
          minimum: 0
          maximum: 3
        table: {$ref: '#/components/schemas/TrajanTable'}
      required: [table]
    TrajanKnownHand:
      type: object
      properties:
        seat: {type: integer, minimum: 0, maximum: 3}
        hand:
          description: Some or all of its cards. A card named twice is there twice.
          type: [array, 'null']
          items: {$ref: '#/components/schemas/TrajanGood'}
          maxItems: 200
      required: [seat]
      additionalProperties: false
    TrajanPlayoutsRequest:
      type: object
      properties:
        language:
          description: 'Of all that players read: `de`, `en`. By default `en`. Case and region are free, as in `de-CH`.'
          type: [string, 'null']
        names:
          description: The players' names by seat. A null keeps "seat 2".
          type: [array, 'null']
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
          maxItems: 4
        describe:
          description: Adds a `text` to each action and event.
          type: [boolean, 'null']
        view: {$ref: '#/components/schemas/TrajanPlayerSeatAndTable'}
        seed:
          description: Where it may be left out, one is drawn.
          if:
            anyOf:
            - {type: string, minLength: 1, maxLength: 256}
            - {type: integer, minimum: 0, maximum: 9007199254740991}
            - {type: 'null'}
          else:
            not: {}
        known:
          description: Cards that every sample has in a seat's hand. A seat's entries add up.
          maxLength: 200
          type: [array, 'null']
          items: {$ref: '#/components/schemas/TrajanKnownHand'}
        actions:
          description: Actions of the view's seat. By default its legal ones.
          type: [array, 'null']
          items: {$ref: '#/components/schemas/TrajanAction'}
        count:
          description: The most games for each action. By default 100.
          type: [integer, 'null']
          minimum: 1
          maximum: 9007199254740991
          format: int64
        level:
          description: Who plays on, in all seats. By default `random`.
          anyOf:
          - {$ref: '#/components/schemas/TrajanPlayoutsLevel'}
          - {type: 'null'}
      required: [view]
      additionalProperties: false
    TrajanPlayerSeatAndTable:
      description: A player's view. Its other fields are ignored.
      type: object
      properties:
        seat: {type: integer, minimum: 0, maximum: 3}
        table: {$ref: '#/components/schemas/TrajanTable'}
      required: [seat, table]
    TrajanPlayoutsLevel:
      type: string
      enum: [random, greedy, search]
      x-enum-varnames: [TRAJAN_PLAYOUTS_LEVEL_RANDOM, TRAJAN_PLAYOUTS_LEVEL_GREEDY, TRAJAN_PLAYOUTS_LEVEL_SEARCH]
    TrajanPlayoutsReply:
      type: object
      properties:
        results:
          type: array
          items: {$ref: '#/components/schemas/TrajanProspect'}
      required: [results]
      additionalProperties: true
    TrajanProspect:
      description: How an action fared for its seat. A win that is shared counts as a win.
      type: object
      properties:
        action: {$ref: '#/components/schemas/TrajanAction'}
        played: {type: integer}
        wins: {type: integer}
        mean_points: {type: number}
      required: [action, played, wins, mean_points]
      additionalProperties: true
    TrajanAutoplayRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/TrajanState'}
        packed: {type: string, description: 'The state as one string, in place of `state`.'}
        snapshot: {type: string, description: An id in place of `state`.}
        language:
          description: 'Of all that players read: `de`, `en`. By default `en`. Case and region are free, as in `de-CH`.'
          type: [string, 'null']
        names:
          description: The players' names by seat. A null keeps "seat 2".
          type: [array, 'null']
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
          maxItems: 4
        describe:
          description: Adds a `text` to each action and event.
          type: [boolean, 'null']
        hints:
          description: Adds `hints` to each player's view, or without views as a part.
          type: [boolean, 'null']
        include:
          description: Replaces the default parts of the reply, unless it is empty.
          type: [array, 'null']
          maxItems: 32
          items:
            type: string
            enum: [state, status, legal_actions, scores, projected_scores, events, views, hints, snapshot, packed, actions]
        seats:
          type: array
          maxItems: 32
          description: The seats that the bot plays.
          items: {type: integer, minimum: 0, maximum: 3}
        level:
          description: By default `greedy`.
          anyOf:
          - {$ref: '#/components/schemas/TrajanAutoplayLevel'}
          - {type: 'null'}
        seed:
          description: Where it may be left out, one is drawn.
          if:
            anyOf:
            - {type: string, minLength: 1, maxLength: 256}
            - {type: integer, minimum: 0, maximum: 9007199254740991}
            - {type: 'null'}
          else:
            not: {}
        limit:
          description: The most actions to play.
          type: [integer, 'null']
          minimum: 1
          maximum: 9007199254740991
          format: int64
      required: [seats]
      additionalProperties: false
      description: Send `state`, `packed` or `snapshot`.
      if:
        oneOf:
        - required: [state]
          properties:
            state: {}
        - required: [packed]
          properties:
            packed: {}
        - required: [snapshot]
          properties:
            snapshot: {}
      else:
        not: {}
    TrajanAutoplayLevel:
      type: string
      enum: [random, greedy, search]
      x-enum-varnames: [TRAJAN_AUTOPLAY_LEVEL_RANDOM, TRAJAN_AUTOPLAY_LEVEL_GREEDY, TRAJAN_AUTOPLAY_LEVEL_SEARCH]
    TrajanAutoplayReply:
      type: object
      properties:
        setup: {$ref: '#/components/schemas/TrajanSetup'}
        state: {$ref: '#/components/schemas/TrajanState'}
        packed: {type: string, description: The state as one string. It holds every secret too.}
        snapshot: {type: string, description: A secret id that stands in for the state.}
        expires_in: {type: integer, description: Seconds from its last use.}
        status: {$ref: '#/components/schemas/TrajanStatus'}
        legal_actions:
          type: array
          items: {$ref: '#/components/schemas/TrajanAction'}
        scores:
          type: array
          items: {$ref: '#/components/schemas/TrajanScore'}
        projected_scores:
          type: array
          items: {$ref: '#/components/schemas/TrajanScore'}
        events:
          type: array
          items: {$ref: '#/components/schemas/TrajanEvent'}
        views: {$ref: '#/components/schemas/TrajanViews'}
        hints:
          type: array
          items: {$ref: '#/components/schemas/TrajanHints'}
          description: For each seat that is to act.
        actions:
          type: array
          items: {$ref: '#/components/schemas/TrajanAction'}
      required: [actions]
      additionalProperties: true
    TrajanTallyRequest:
      type: object
      properties:
        seats:
          type: array
          items: {$ref: '#/components/schemas/TrajanTallySeat'}
          maxItems: 4
          minItems: 1
        election:
          description: All seats as they placed in the last election, which breaks ties.
          type: [array, 'null']
          items: {type: integer, minimum: 0, maximum: 3}
          maxItems: 200
        language:
          description: 'Of all that players read: `de`, `en`. By default `en`. Case and region are free, as in `de-CH`.'
          type: [string, 'null']
        names:
          description: The players' names by seat. A null keeps "seat 2".
          type: [array, 'null']
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
          maxItems: 4
        describe:
          description: Adds a `text` to each action and event.
          type: [boolean, 'null']
      required: [seats]
      additionalProperties: false
    TrajanTallySeat:
      description: What one player has. Whatever is left out is none.
      type: object
      properties:
        hand_cards:
          description: How many cards are in the hand. By default `0`.
          type: [integer, 'null']
          minimum: 0
          maximum: 999
        camp_workers:
          description: By default `0`.
          type: [integer, 'null']
          minimum: 0
          maximum: 999
        camp_legionnaires:
          description: By default `0`.
          type: [integer, 'null']
          minimum: 0
          maximum: 999
        unfinished_trajan_tiles:
          description: Tiles still beside a tray. By default `0`.
          type: [integer, 'null']
          minimum: 0
          maximum: 999
        site_workers:
          description: Workers on construction sites. By default `0`.
          type: [integer, 'null']
          minimum: 0
          maximum: 999
        province_legionnaires:
          description: Legionnaires in provinces. By default `0`.
          type: [integer, 'null']
          minimum: 0
          maximum: 999
        construction:
          description: The type of each tile taken.
          type: [array, 'null']
          items: {$ref: '#/components/schemas/TrajanConstructionType'}
          maxItems: 200
        display:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/TrajanGood'}
          maxItems: 200
        forum_tiles:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/TrajanForumTile'}
          maxItems: 200
        bonus_tiles:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/TrajanBonus'}
          maxItems: 200
        track:
          description: The score on the board. By default `0`.
          type: [integer, 'null']
          minimum: -9999
          maximum: 9999
      additionalProperties: false
    TrajanConstructionType:
      type: string
      enum: [door, fountain, roof, stairs, window]
      x-enum-varnames: [TRAJAN_CONSTRUCTION_TYPE_DOOR, TRAJAN_CONSTRUCTION_TYPE_FOUNTAIN, TRAJAN_CONSTRUCTION_TYPE_ROOF, TRAJAN_CONSTRUCTION_TYPE_STAIRS,
        TRAJAN_CONSTRUCTION_TYPE_WINDOW]
    TrajanTallyAnswer:
      description: '`events` give the reason for each point, seat by seat, and then the result.'
      type: object
      properties:
        winners:
          type: array
          items: {type: integer, minimum: 0, maximum: 3}
        scores:
          type: array
          items: {$ref: '#/components/schemas/TrajanTallyScore'}
        events:
          type: array
          items: {$ref: '#/components/schemas/TrajanTallyAnswerEvent'}
      required: [winners, scores, events]
      additionalProperties: true
    TrajanTallyScore:
      description: '`breakdown` has `track` and the six categories of the final scoring.'
      type: object
      properties:
        seat: {type: integer, minimum: 0, maximum: 3}
        points: {type: integer}
        breakdown:
          type: object
          additionalProperties: {type: integer}
        rank: {type: integer}
        bonus_tiles:
          type: array
          items: {$ref: '#/components/schemas/TrajanBonusPoints'}
      required: [seat, points, breakdown, rank, bonus_tiles]
      additionalProperties: true
    TrajanBonusPoints:
      type: object
      properties:
        tile: {$ref: '#/components/schemas/TrajanBonusTile'}
        side: {$ref: '#/components/schemas/TrajanBonusSide'}
        points: {type: integer}
      required: [tile, side, points]
      additionalProperties: true
    TrajanTallyAnswerEvent:
      anyOf:
      - {$ref: '#/components/schemas/TrajanTallyAnswerKnownEvent'}
      - {$ref: '#/components/schemas/TrajanTallyAnswerUnknownEvent'}
      x-typescript-tag:
        oneOf:
        - {$ref: '#/components/schemas/TrajanTallyAnswerUnknownEvent'}
        discriminator:
          propertyName: type
          mapping: {unknown: '#/components/schemas/TrajanTallyAnswerUnknownEvent'}
    TrajanTallyAnswerKnownEvent:
      oneOf:
      - {$ref: '#/components/schemas/TrajanTrackCountedEvent'}
      - {$ref: '#/components/schemas/TrajanScoredEvent'}
      - {$ref: '#/components/schemas/TrajanSetCountedEvent'}
      - {$ref: '#/components/schemas/TrajanBonusTileCountedEvent'}
      - {$ref: '#/components/schemas/TrajanTieBrokenEvent'}
      - {$ref: '#/components/schemas/TrajanGameEndedEvent'}
      discriminator:
        propertyName: type
        mapping: {track_counted: '#/components/schemas/TrajanTrackCountedEvent', scored: '#/components/schemas/TrajanScoredEvent',
          set_counted: '#/components/schemas/TrajanSetCountedEvent', bonus_tile_counted: '#/components/schemas/TrajanBonusTileCountedEvent',
          tie_broken: '#/components/schemas/TrajanTieBrokenEvent', game_ended: '#/components/schemas/TrajanGameEndedEvent'}
    TrajanTrackCountedEvent:
      description: A seat's points before the final scoring.
      type: object
      properties:
        type:
          type: string
          enum: [track_counted]
          pattern: ^track_counted$
        seat: {type: integer, minimum: 0, maximum: 3}
        points: {type: integer}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, points]
      additionalProperties: true
    TrajanSetCountedEvent:
      description: The seat's `tiles` of one type of `construction` make a set, with the help of `wildcards`.
      type: object
      properties:
        type:
          type: string
          enum: [set_counted]
          pattern: ^set_counted$
        seat: {type: integer, minimum: 0, maximum: 3}
        construction: {$ref: '#/components/schemas/TrajanConstructionType'}
        tiles: {type: integer}
        wildcards: {type: integer}
        points: {type: integer}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, construction, tiles, wildcards, points]
      additionalProperties: true
    TrajanBonusTileCountedEvent:
      description: A bonus tile pays `count` times for what the seat has, and once for each of `wildcards`.
      type: object
      properties:
        type:
          type: string
          enum: [bonus_tile_counted]
          pattern: ^bonus_tile_counted$
        seat: {type: integer, minimum: 0, maximum: 3}
        tile: {$ref: '#/components/schemas/TrajanBonusTile'}
        side: {$ref: '#/components/schemas/TrajanBonusSide'}
        count: {type: integer}
        wildcards: {type: integer}
        points: {type: integer}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, tile, side, count, wildcards, points]
      additionalProperties: true
    TrajanTieBrokenEvent:
      description: '`seats` have equal points, and rank in this order, as they placed in the last election.'
      type: object
      properties:
        type:
          type: string
          enum: [tie_broken]
          pattern: ^tie_broken$
        seats:
          type: array
          items: {type: integer, minimum: 0, maximum: 3}
        points: {type: integer}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seats, points]
      additionalProperties: true
    TrajanTallyAnswerUnknownEvent:
      description: An event of a type that a later release added. Skip it, or show its `text`. It may have any field, such
        as those of the known events.
      type: object
      properties:
        type:
          type: string
          not:
            enum: [track_counted, scored, set_counted, bonus_tile_counted, tie_broken, game_ended]
        seat: {}
        points: {}
        text: {type: string}
        category: {}
        construction: {}
        tiles: {}
        wildcards: {}
        tile: {}
        side: {}
        count: {}
        seats: {}
        winners: {}
      required: [type]
      additionalProperties: true
    TrajanComposeRequest:
      type: object
      properties:
        language:
          description: 'Of all that players read: `de`, `en`. By default `en`. Case and region are free, as in `de-CH`.'
          type: [string, 'null']
        names:
          description: The players' names by seat. A null keeps "seat 2".
          type: [array, 'null']
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
          maxItems: 4
        describe:
          description: Adds a `text` to each action and event.
          type: [boolean, 'null']
        hints:
          description: Adds `hints` to each player's view, or without views as a part.
          type: [boolean, 'null']
        include:
          description: Replaces the default parts of the reply, unless it is empty.
          type: [array, 'null']
          maxItems: 32
          items:
            type: string
            enum: [state, status, legal_actions, scores, projected_scores, events, views, hints, snapshot, packed]
        players: {type: integer, minimum: 2, maximum: 4}
        given: {$ref: '#/components/schemas/TrajanGiven'}
        seed:
          description: Where it may be left out, one is drawn.
          if:
            anyOf:
            - {type: string, minLength: 1, maxLength: 256}
            - {type: integer, minimum: 0, maximum: 9007199254740991}
            - {type: 'null'}
          else:
            not: {}
        options:
          anyOf:
          - {$ref: '#/components/schemas/TrajanOptions'}
          - {type: 'null'}
      required: [given, players]
      additionalProperties: false
    TrajanGiven:
      description: The start of a turn. What is left out or null is filled in; a list is complete.
      type: object
      properties:
        quarter:
          description: By default the first that allows the tiles given.
          type: [integer, 'null']
          minimum: 1
          maximum: 4
        time:
          type: [integer, 'null']
          minimum: 0
          maximum: 999
        turn:
          type: [integer, 'null']
          minimum: 0
          maximum: 3
        demands:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/TrajanDemand'}
          maxItems: 200
        forum:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/TrajanForumTile'}
          maxItems: 200
        senate:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/TrajanDisc'}
          maxItems: 200
        ships:
          anyOf:
          - {$ref: '#/components/schemas/TrajanGivenShips'}
          - {type: 'null'}
        provinces:
          anyOf:
          - {$ref: '#/components/schemas/TrajanGivenProvinces'}
          - {type: 'null'}
        sites:
          type: [array, 'null']
          items:
            type: array
            items: {$ref: '#/components/schemas/TrajanGivenSite'}
            maxItems: 5
            minItems: 5
          maxItems: 4
          minItems: 4
        seats:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/TrajanGivenSeat'}
          maxItems: 8
      additionalProperties: false
    TrajanGivenShips:
      type: object
      properties:
        identical:
          anyOf:
          - {$ref: '#/components/schemas/TrajanShipSide'}
          - {type: 'null'}
        pairs:
          anyOf:
          - {$ref: '#/components/schemas/TrajanShipSide'}
          - {type: 'null'}
        different:
          anyOf:
          - {$ref: '#/components/schemas/TrajanShipSide'}
          - {type: 'null'}
      additionalProperties: false
    TrajanGivenProvinces:
      type: object
      properties:
        alpes:
          anyOf:
          - {$ref: '#/components/schemas/TrajanGivenLand'}
          - {type: 'null'}
        raetia:
          anyOf:
          - {$ref: '#/components/schemas/TrajanGivenLand'}
          - {type: 'null'}
        noricum:
          anyOf:
          - {$ref: '#/components/schemas/TrajanGivenLand'}
          - {type: 'null'}
        narbonensis:
          anyOf:
          - {$ref: '#/components/schemas/TrajanGivenLand'}
          - {type: 'null'}
        lugudunensis:
          anyOf:
          - {$ref: '#/components/schemas/TrajanGivenLand'}
          - {type: 'null'}
        belgica:
          anyOf:
          - {$ref: '#/components/schemas/TrajanGivenLand'}
          - {type: 'null'}
        germania_superior:
          anyOf:
          - {$ref: '#/components/schemas/TrajanGivenLand'}
          - {type: 'null'}
        aquitania:
          anyOf:
          - {$ref: '#/components/schemas/TrajanGivenLand'}
          - {type: 'null'}
        britannia:
          anyOf:
          - {$ref: '#/components/schemas/TrajanGivenLand'}
          - {type: 'null'}
        germania_inferior:
          anyOf:
          - {$ref: '#/components/schemas/TrajanGivenLand'}
          - {type: 'null'}
      additionalProperties: false
    TrajanGivenLand:
      description: All that is in a province.
      type: object
      properties:
        tile:
          anyOf:
          - {$ref: '#/components/schemas/TrajanForumTile'}
          - {type: 'null'}
        legionnaires:
          type: [array, 'null']
          items: {type: integer, minimum: 0, maximum: 3}
          maxItems: 200
      additionalProperties: false
    TrajanGivenSite:
      description: A tile, or workers. A site that names neither gets any tile.
      type: object
      properties:
        tile:
          anyOf:
          - {$ref: '#/components/schemas/TrajanConstructionTile'}
          - {type: 'null'}
        workers:
          type: [array, 'null']
          items: {type: integer, minimum: 0, maximum: 3}
          maxItems: 200
      additionalProperties: false
    TrajanGivenSeat:
      type: object
      properties:
        trays:
          anyOf:
          - {$ref: '#/components/schemas/TrajanGivenTrays'}
          - {type: 'null'}
        slots:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/TrajanSlot'}
          maxItems: 200
        arch:
          description: Null in the centre.
          anyOf:
          - {$ref: '#/components/schemas/TrajanTray'}
          - {type: 'null'}
        plus_two:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/TrajanTray'}
          maxItems: 200
        hand:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/TrajanGood'}
          maxItems: 200
        display:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/TrajanGood'}
          maxItems: 200
        forum_tiles:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/TrajanForumTile'}
          maxItems: 200
        kept_tiles:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/TrajanTrajanTile'}
          maxItems: 200
        construction_tiles:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/TrajanConstructionTile'}
          maxItems: 200
        bonus_tiles:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/TrajanBonus'}
          maxItems: 200
        leader:
          description: Null in the camp.
          anyOf:
          - {$ref: '#/components/schemas/TrajanProvince'}
          - {type: 'null'}
        camp_workers:
          type: [integer, 'null']
          minimum: 0
          maximum: 999
        camp_legionnaires:
          type: [integer, 'null']
          minimum: 0
          maximum: 999
      additionalProperties: false
    TrajanGivenTrays:
      description: The other markers are dealt round the trays that are left out.
      type: object
      properties:
        seaport:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/TrajanColour'}
          maxItems: 200
        forum:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/TrajanColour'}
          maxItems: 200
        military:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/TrajanColour'}
          maxItems: 200
        senate:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/TrajanColour'}
          maxItems: 200
        trajan:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/TrajanColour'}
          maxItems: 200
        construction:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/TrajanColour'}
          maxItems: 200
      additionalProperties: false
    TrajanCreateMatchRequest:
      type: object
      properties:
        language:
          description: 'Of all that players read: `de`, `en`. By default `en`. Case and region are free, as in `de-CH`.'
          type: [string, 'null']
        names:
          description: By seat, for the seats that have no name of their own.
          type: [array, 'null']
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
          maxItems: 4
        describe:
          description: Adds a `text` to each action and event.
          type: [boolean, 'null']
        hints:
          description: Adds `hints` to each player's view, or without views as a part.
          type: [boolean, 'null']
        after:
          description: A `version`. The view has the events since then, or with 0 all of them.
          type: [integer, 'null']
          minimum: 0
          maximum: 9007199254740991
          format: int64
        seats:
          type: array
          minItems: 1
          maxItems: 4
          description: '`person` or a bot''s level for each player. At least one is `person`.'
          items:
            type: string
            enum: [person, random, greedy, search]
        options:
          anyOf:
          - {$ref: '#/components/schemas/TrajanOptions'}
          - {type: 'null'}
        title:
          description: For all who have the id.
          type: [string, 'null']
          minLength: 1
          maxLength: 100
        move_seconds:
          description: A seat that is asked, and silent for so long, goes to a bot.
          type: [integer, 'null']
          minimum: 5
          maximum: 2592000
        clock:
          description: 'Whether `move_seconds` is for each `action`, as by default, or for a `turn`: all of a seat''s actions
            until it is no longer asked.'
          anyOf:
          - {$ref: '#/components/schemas/TrajanCreateMatchClock'}
          - {type: 'null'}
        random_seats:
          description: Draws each bot's and person's seat by lot.
          type: [boolean, 'null']
      required: [seats]
      additionalProperties: false
    TrajanCreateMatchClock:
      type: string
      enum: [action, turn]
      x-enum-varnames: [TRAJAN_CREATE_MATCH_CLOCK_ACTION, TRAJAN_CREATE_MATCH_CLOCK_TURN]
    TrajanMatchReply:
      description: 'A match as the caller may see it. `seat` and `step` are null for a spectator, `view` until the start,
        and `result` until the end. The view''s events follow the version `events_after`: if that is 0, they replace all that
        the caller has. `can_replace` has the seats that the caller may replace now. `rematch` is the next match''s id, and
        a match that is one is `reserved` for its players. `expires_at` is null for never.'
      type: object
      properties:
        match: {type: string}
        version: {type: integer}
        seat:
          type: [integer, 'null']
          minimum: 0
          maximum: 3
        step:
          type: [integer, 'null']
        can_undo: {type: boolean}
        can_replace:
          type: array
          items: {type: integer, minimum: 0, maximum: 3}
        events_after:
          type: [integer, 'null']
        view:
          anyOf:
          - {$ref: '#/components/schemas/TrajanView'}
          - {type: 'null'}
        result:
          anyOf:
          - {$ref: '#/components/schemas/TrajanMatchResult'}
          - {type: 'null'}
        rematch:
          type: [string, 'null']
        title:
          type: [string, 'null']
        options: {$ref: '#/components/schemas/TrajanSettings'}
        move_seconds:
          type: [integer, 'null']
        clock:
          type: string
          enum: [action, turn]
        random_seats: {type: boolean}
        reserved: {type: boolean}
        seats:
          type: array
          items: {$ref: '#/components/schemas/TrajanMatchSeat'}
        created_at: {type: string, format: date-time}
        changed_at: {type: string, format: date-time}
        expires_at:
          type: [string, 'null']
          format: date-time
      required: [match, version, seat, step, can_undo, can_replace, events_after, view, result, rematch, title, options, move_seconds,
        clock, random_seats, reserved, seats, created_at, changed_at, expires_at]
      additionalProperties: true
    TrajanMatchSeat:
      description: Who plays a seat. `seconds_left` is null unless a person is asked, with a clock running. `bot_actions`
        counts those of its actions that a bot made, and `abandon` is whether it has asked for that.
      type: object
      properties:
        seat: {type: integer, minimum: 0, maximum: 3}
        player:
          type: string
          enum: [open, person, random, greedy, search]
        name:
          type: [string, 'null']
        seconds_left:
          type: [integer, 'null']
        resigned: {type: boolean}
        bot_actions: {type: integer}
        abandon: {type: boolean}
      required: [seat, player, name, seconds_left, resigned, bot_actions, abandon]
      additionalProperties: true
    TrajanJoinMatchRequest:
      type: object
      properties:
        language:
          description: 'Of all that players read: `de`, `en`. By default `en`. Case and region are free, as in `de-CH`.'
          type: [string, 'null']
        names:
          description: By seat, for the seats that have no name of their own.
          type: [array, 'null']
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
          maxItems: 4
        describe:
          description: Adds a `text` to each action and event.
          type: [boolean, 'null']
        hints:
          description: Adds `hints` to each player's view, or without views as a part.
          type: [boolean, 'null']
        after:
          description: A `version`. The view has the events since then, or with 0 all of them.
          type: [integer, 'null']
          minimum: 0
          maximum: 9007199254740991
          format: int64
        name:
          description: What the others see. One that looks like another seat's gets a number.
          type: [string, 'null']
          minLength: 1
          maxLength: 40
        seat:
          description: An open seat. By default the first.
          type: [integer, 'null']
          minimum: 0
          maximum: 3
        token:
          description: A random secret of the client's, which makes this request safe to repeat.
          type: [string, 'null']
          pattern: ^[A-Za-z0-9._~-]{20,128}$
      additionalProperties: false
    TrajanJoinReply:
      description: The match, and the token that is the seat from now on.
      type: object
      properties:
        match: {type: string}
        version: {type: integer}
        seat:
          type: [integer, 'null']
          minimum: 0
          maximum: 3
        step:
          type: [integer, 'null']
        can_undo: {type: boolean}
        can_replace:
          type: array
          items: {type: integer, minimum: 0, maximum: 3}
        events_after:
          type: [integer, 'null']
        view:
          anyOf:
          - {$ref: '#/components/schemas/TrajanView'}
          - {type: 'null'}
        result:
          anyOf:
          - {$ref: '#/components/schemas/TrajanMatchResult'}
          - {type: 'null'}
        rematch:
          type: [string, 'null']
        title:
          type: [string, 'null']
        options: {$ref: '#/components/schemas/TrajanSettings'}
        move_seconds:
          type: [integer, 'null']
        clock:
          type: string
          enum: [action, turn]
        random_seats: {type: boolean}
        reserved: {type: boolean}
        seats:
          type: array
          items: {$ref: '#/components/schemas/TrajanMatchSeat'}
        created_at: {type: string, format: date-time}
        changed_at: {type: string, format: date-time}
        expires_at:
          type: [string, 'null']
          format: date-time
        token: {type: string}
      required: [match, version, seat, step, can_undo, can_replace, events_after, view, result, rematch, title, options, move_seconds,
        clock, random_seats, reserved, seats, created_at, changed_at, expires_at, token]
      additionalProperties: true
    TrajanActInMatchRequest:
      type: object
      properties:
        language:
          description: 'Of all that players read: `de`, `en`. By default `en`. Case and region are free, as in `de-CH`.'
          type: [string, 'null']
        names:
          description: By seat, for the seats that have no name of their own.
          type: [array, 'null']
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
          maxItems: 4
        describe:
          description: Adds a `text` to each action and event.
          type: [boolean, 'null']
        hints:
          description: Adds `hints` to each player's view, or without views as a part.
          type: [boolean, 'null']
        after:
          description: A `version`. The view has the events since then, or with 0 all of them.
          type: [integer, 'null']
          minimum: 0
          maximum: 9007199254740991
          format: int64
        step: {type: integer, minimum: 0, maximum: 9007199254740991, description: The `step` of the last reply that the caller
            saw., format: int64}
        action: {$ref: '#/components/schemas/TrajanAction'}
      required: [action, step]
      additionalProperties: false
    TrajanUndoInMatchRequest:
      type: object
      properties:
        language:
          description: 'Of all that players read: `de`, `en`. By default `en`. Case and region are free, as in `de-CH`.'
          type: [string, 'null']
        names:
          description: By seat, for the seats that have no name of their own.
          type: [array, 'null']
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
          maxItems: 4
        describe:
          description: Adds a `text` to each action and event.
          type: [boolean, 'null']
        hints:
          description: Adds `hints` to each player's view, or without views as a part.
          type: [boolean, 'null']
        after:
          description: A `version`. The view has the events since then, or with 0 all of them.
          type: [integer, 'null']
          minimum: 0
          maximum: 9007199254740991
          format: int64
        step: {type: integer, minimum: 0, maximum: 9007199254740991, description: The `step` of the last reply that the caller
            saw., format: int64}
      required: [step]
      additionalProperties: false
    TrajanStartMatchRequest:
      type: object
      properties:
        language:
          description: 'Of all that players read: `de`, `en`. By default `en`. Case and region are free, as in `de-CH`.'
          type: [string, 'null']
        names:
          description: By seat, for the seats that have no name of their own.
          type: [array, 'null']
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
          maxItems: 4
        describe:
          description: Adds a `text` to each action and event.
          type: [boolean, 'null']
        hints:
          description: Adds `hints` to each player's view, or without views as a part.
          type: [boolean, 'null']
        after:
          description: A `version`. The view has the events since then, or with 0 all of them.
          type: [integer, 'null']
          minimum: 0
          maximum: 9007199254740991
          format: int64
        level:
          description: By default `greedy`, or `random` if the game cannot be sampled.
          anyOf:
          - {$ref: '#/components/schemas/TrajanStartMatchLevel'}
          - {type: 'null'}
      additionalProperties: false
    TrajanStartMatchLevel:
      type: string
      enum: [random, greedy, search]
      x-enum-varnames: [TRAJAN_START_MATCH_LEVEL_RANDOM, TRAJAN_START_MATCH_LEVEL_GREEDY, TRAJAN_START_MATCH_LEVEL_SEARCH]
    TrajanLeaveMatchRequest:
      type: object
      properties:
        language:
          description: 'Of all that players read: `de`, `en`. By default `en`. Case and region are free, as in `de-CH`.'
          type: [string, 'null']
        names:
          description: By seat, for the seats that have no name of their own.
          type: [array, 'null']
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
          maxItems: 4
        describe:
          description: Adds a `text` to each action and event.
          type: [boolean, 'null']
        hints:
          description: Adds `hints` to each player's view, or without views as a part.
          type: [boolean, 'null']
        after:
          description: A `version`. The view has the events since then, or with 0 all of them.
          type: [integer, 'null']
          minimum: 0
          maximum: 9007199254740991
          format: int64
        level:
          description: By default `greedy`, or `random` if the game cannot be sampled.
          anyOf:
          - {$ref: '#/components/schemas/TrajanLeaveMatchLevel'}
          - {type: 'null'}
      additionalProperties: false
    TrajanLeaveMatchLevel:
      type: string
      enum: [random, greedy, search]
      x-enum-varnames: [TRAJAN_LEAVE_MATCH_LEVEL_RANDOM, TRAJAN_LEAVE_MATCH_LEVEL_GREEDY, TRAJAN_LEAVE_MATCH_LEVEL_SEARCH]
    TrajanReplaceInMatchRequest:
      type: object
      properties:
        language:
          description: 'Of all that players read: `de`, `en`. By default `en`. Case and region are free, as in `de-CH`.'
          type: [string, 'null']
        names:
          description: By seat, for the seats that have no name of their own.
          type: [array, 'null']
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
          maxItems: 4
        describe:
          description: Adds a `text` to each action and event.
          type: [boolean, 'null']
        hints:
          description: Adds `hints` to each player's view, or without views as a part.
          type: [boolean, 'null']
        after:
          description: A `version`. The view has the events since then, or with 0 all of them.
          type: [integer, 'null']
          minimum: 0
          maximum: 9007199254740991
          format: int64
        seat: {type: integer, description: The silent player's., minimum: 0, maximum: 3}
      required: [seat]
      additionalProperties: false
    TrajanResignMatchRequest:
      type: object
      properties:
        language:
          description: 'Of all that players read: `de`, `en`. By default `en`. Case and region are free, as in `de-CH`.'
          type: [string, 'null']
        names:
          description: By seat, for the seats that have no name of their own.
          type: [array, 'null']
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
          maxItems: 4
        describe:
          description: Adds a `text` to each action and event.
          type: [boolean, 'null']
        hints:
          description: Adds `hints` to each player's view, or without views as a part.
          type: [boolean, 'null']
        after:
          description: A `version`. The view has the events since then, or with 0 all of them.
          type: [integer, 'null']
          minimum: 0
          maximum: 9007199254740991
          format: int64
      additionalProperties: false
    TrajanAbandonMatchRequest:
      type: object
      properties:
        language:
          description: 'Of all that players read: `de`, `en`. By default `en`. Case and region are free, as in `de-CH`.'
          type: [string, 'null']
        names:
          description: By seat, for the seats that have no name of their own.
          type: [array, 'null']
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
          maxItems: 4
        describe:
          description: Adds a `text` to each action and event.
          type: [boolean, 'null']
        hints:
          description: Adds `hints` to each player's view, or without views as a part.
          type: [boolean, 'null']
        after:
          description: A `version`. The view has the events since then, or with 0 all of them.
          type: [integer, 'null']
          minimum: 0
          maximum: 9007199254740991
          format: int64
        agree:
          description: False takes the request back.
          type: [boolean, 'null']
      additionalProperties: false
    TrajanRematchRequest:
      type: object
      properties:
        language:
          description: 'Of all that players read: `de`, `en`. By default `en`. Case and region are free, as in `de-CH`.'
          type: [string, 'null']
        names:
          description: By seat, for the seats that have no name of their own.
          type: [array, 'null']
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
          maxItems: 4
        describe:
          description: Adds a `text` to each action and event.
          type: [boolean, 'null']
        hints:
          description: Adds `hints` to each player's view, or without views as a part.
          type: [boolean, 'null']
        after:
          description: A `version`. The view has the events since then, or with 0 all of them.
          type: [integer, 'null']
          minimum: 0
          maximum: 9007199254740991
          format: int64
      additionalProperties: false
    TrajanMatchRecord:
      description: A finished game with all its secrets, as `replay` takes it. `bot_actions` has the indexes of the `actions`
        that a bot made.
      type: object
      properties:
        players: {type: integer}
        seed: {type: string}
        options: {$ref: '#/components/schemas/TrajanSettings'}
        actions:
          type: array
          items: {$ref: '#/components/schemas/TrajanAction'}
        names:
          type: array
          items:
            type: [string, 'null']
        result: {$ref: '#/components/schemas/TrajanMatchResult'}
        bot_actions:
          type: array
          items: {type: integer}
      required: [players, seed, options, actions, names, result, bot_actions]
      additionalProperties: true
    TrajanGame:
      description: '`options` has a JSON Schema for each option, and `default_options` their values by the number of players.
        `decisions` has the types of action that answer each. For each kind of id, `labels` has what players call each one,
        and `meanings` what it does, where there is something to say. `languages` has the name of each language, by its tag.
        `has_secrets` is whether a seat ever sees or does what another must not. `table_fields` describes the fields of a
        view''s table, by paths such as `bid.count`, and `action_fields` those of each type of action.'
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        author: {type: string}
        players:
          type: array
          items: {type: integer}
        description: {type: string}
        has_secrets: {type: boolean}
        table_fields:
          type: object
          additionalProperties: {$ref: '#/components/schemas/TrajanFieldShape'}
        action_fields:
          type: object
          additionalProperties:
            type: object
            additionalProperties: {$ref: '#/components/schemas/TrajanFieldShape'}
        options:
          type: object
          additionalProperties: {type: object, additionalProperties: true}
        default_options:
          type: object
          additionalProperties: {$ref: '#/components/schemas/TrajanSettings'}
        decisions:
          type: object
          additionalProperties:
            type: array
            items: {type: string}
        score_categories:
          type: array
          items: {type: string}
        components: {$ref: '#/components/schemas/TrajanComponents'}
        labels:
          type: object
          additionalProperties:
            type: object
            additionalProperties: {type: string}
        meanings:
          type: object
          additionalProperties:
            type: object
            additionalProperties: {type: string}
        languages:
          type: object
          additionalProperties: {type: string}
      required: [id, name, author, players, description, has_secrets, table_fields, action_fields, options, default_options,
        decisions, score_categories, components, labels, meanings, languages]
      additionalProperties: true
    TrajanFieldShape:
      description: '`per_seat`: it is a list with an entry for each seat. `own`: it is the viewer''s part of what each seat
        keeps secret. `counts`: it is the number of pieces in that hidden field. `fixed`: its lists always have the same length.
        The rest is about the values within any lists: each is a `seat`, free `text`, one of the `pieces`, or a number from
        `least` to `most`.'
      type: object
      properties:
        per_seat: {type: boolean, default: false}
        own: {type: boolean, default: false}
        counts:
          default: null
          type: [string, 'null']
        fixed: {type: boolean, default: false}
        seat: {type: boolean, default: false}
        text: {type: boolean, default: false}
        pieces:
          anyOf:
          - {$ref: '#/components/schemas/TrajanFieldShapePieces'}
          - {type: 'null'}
          default: null
        least:
          default: null
          type: [integer, 'null']
        most:
          default: null
          type: [integer, 'null']
      additionalProperties: true
    TrajanFieldShapePieces:
      type: string
      enum: [cards, dice]
      x-enum-varnames: [TRAJAN_FIELD_SHAPE_PIECES_CARDS, TRAJAN_FIELD_SHAPE_PIECES_DICE]
    TrajanComponents:
      description: Every count, value and id. `lap_length` and `forum_size` are by the number of players.
      type: object
      properties:
        quarters: {type: integer}
        demands_per_quarter: {type: integer}
        bonus_tiles_per_quarter: {type: integer}
        starting_cards: {type: integer}
        starting_slots:
          type: array
          items: {$ref: '#/components/schemas/TrajanTray'}
        trays:
          type: array
          items: {$ref: '#/components/schemas/TrajanTray'}
        colours:
          type: array
          items: {$ref: '#/components/schemas/TrajanColour'}
        markers_per_colour: {type: integer}
        tokens_per_player: {type: integer}
        lap_length:
          type: object
          additionalProperties: {type: integer}
        forum_size:
          type: object
          additionalProperties: {type: integer}
        extra_tiles_per_quarter: {type: integer}
        goods:
          type: array
          items: {$ref: '#/components/schemas/TrajanGood'}
        cards_per_good: {type: integer}
        demand_tiles:
          type: object
          additionalProperties: {type: integer}
        unmet_demand_points:
          type: array
          items: {type: integer}
        senate_track:
          type: array
          items: {type: integer}
        votes:
          type: object
          additionalProperties: {type: integer}
        forum_pile:
          type: object
          additionalProperties: {type: integer}
        extra_pile:
          type: object
          additionalProperties: {type: integer}
        camp_borders:
          type: array
          items: {$ref: '#/components/schemas/TrajanProvince'}
        provinces:
          type: array
          items: {$ref: '#/components/schemas/TrajanProvinceFace'}
        rival_legionnaire_points: {type: integer}
        ships:
          type: object
          additionalProperties: {$ref: '#/components/schemas/TrajanShipFace'}
        ship_loads:
          type: object
          additionalProperties:
            type: array
            items: {type: integer}
        construction: {$ref: '#/components/schemas/TrajanConstruction'}
        construction_tiles:
          type: object
          additionalProperties: {$ref: '#/components/schemas/TrajanConstructionFace'}
        bonus_tiles:
          type: object
          additionalProperties: {$ref: '#/components/schemas/TrajanBonusFace'}
        trajan_stacks:
          type: object
          additionalProperties:
            type: array
            items: {$ref: '#/components/schemas/TrajanTrajanFace'}
      required: [quarters, demands_per_quarter, bonus_tiles_per_quarter, starting_cards, starting_slots, trays, colours, markers_per_colour,
        tokens_per_player, lap_length, forum_size, extra_tiles_per_quarter, goods, cards_per_good, demand_tiles, unmet_demand_points,
        senate_track, votes, forum_pile, extra_pile, camp_borders, provinces, rival_legionnaire_points, ships, ship_loads,
        construction, construction_tiles, bonus_tiles, trajan_stacks]
      additionalProperties: true
    TrajanProvinceFace:
      type: object
      properties:
        id: {$ref: '#/components/schemas/TrajanProvince'}
        points: {type: integer}
        borders:
          type: array
          items: {$ref: '#/components/schemas/TrajanProvince'}
      required: [id, points, borders]
      additionalProperties: true
    TrajanShipFace:
      type: object
      properties:
        front:
          type: array
          items: {type: integer}
        back:
          type: array
          items: {type: integer}
      required: [front, back]
    TrajanConstruction:
      type: object
      properties:
        rows: {type: integer}
        columns: {type: integer}
        points:
          type: array
          items: {type: integer}
        free_action:
          type: object
          additionalProperties: {$ref: '#/components/schemas/TrajanTray'}
        points_by_set_size:
          type: object
          additionalProperties: {type: integer}
      required: [rows, columns, points, free_action, points_by_set_size]
      additionalProperties: true
    TrajanConstructionFace:
      type: object
      properties:
        type: {type: string}
        points: {type: integer}
      required: [type, points]
      additionalProperties: true
    TrajanBonusFace:
      type: object
      properties:
        counts:
          type: string
          enum: [displayed_cards, holding_forum_tile, legionnaires_in_provinces, workers_on_sites, yellow_bonus_tiles]
        yellow: {type: integer}
        grey: {type: number}
        goods:
          type: array
          items: {$ref: '#/components/schemas/TrajanGood'}
        tile: {$ref: '#/components/schemas/TrajanDemand'}
      required: [counts, yellow, grey]
      additionalProperties: true
    TrajanTrajanFace:
      type: object
      properties:
        id: {$ref: '#/components/schemas/TrajanTrajanTile'}
        effect: {type: string}
        colours:
          type: array
          items: {$ref: '#/components/schemas/TrajanColour'}
        points: {type: integer}
      required: [id, effect, colours, points]
      additionalProperties: true
    TrajanRuleList:
      description: Every rule that a refusal or an impossible state can name.
      type: object
      properties:
        rules:
          type: array
          items: {$ref: '#/components/schemas/TrajanRuleWording'}
      required: [rules]
      additionalProperties: true
    TrajanRuleWording:
      description: '`params` has a JSON Schema for each parameter of this rule''s refusals.'
      type: object
      properties:
        id: {type: string}
        wording: {type: string}
        params:
          type: object
          additionalProperties: {type: object, additionalProperties: true}
      required: [id, wording, params]
      additionalProperties: true
    RomansGoHomeNewRequest:
      type: object
      properties:
        players: {type: integer, minimum: 1, maximum: 4}
        seed:
          description: Where it may be left out, one is drawn.
          if:
            anyOf:
            - {type: string, minLength: 1, maxLength: 256}
            - {type: integer, minimum: 0, maximum: 9007199254740991}
            - {type: 'null'}
          else:
            not: {}
        options:
          anyOf:
          - {$ref: '#/components/schemas/RomansGoHomeOptions'}
          - {type: 'null'}
        deal:
          anyOf:
          - {$ref: '#/components/schemas/RomansGoHomeDeal'}
          - {type: 'null'}
        language:
          description: 'Of all that players read: `de`, `en`. By default `en`. Case and region are free, as in `de-CH`.'
          type: [string, 'null']
        names:
          description: The players' names by seat. A null keeps "seat 2".
          type: [array, 'null']
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
          maxItems: 4
        describe:
          description: Adds a `text` to each action and event.
          type: [boolean, 'null']
        hints:
          description: Adds `hints` to each player's view, or without views as a part.
          type: [boolean, 'null']
        include:
          description: Replaces the default parts of the reply, unless it is empty.
          type: [array, 'null']
          maxItems: 32
          items:
            type: string
            enum: [setup, state, status, legal_actions, scores, projected_scores, events, views, hints, snapshot, packed]
      required: [players]
      additionalProperties: false
    RomansGoHomeOptions:
      type: object
      properties:
        neutrals:
          description: Clans run by the service. By default 2 with one player, else 0.
          type: [integer, 'null']
          minimum: 0
          maximum: 3
        forts:
          description: The forts' values. A negative one is a Legion fort. By default `[-3,-2,-2,-1,1,2,2,3,3,4,4,5,5,6,6,7,7,8]`.
          type: [array, 'null']
          items: {type: integer, minimum: -99, maximum: 99}
          maxItems: 18
          minItems: 18
        wall_order:
          description: Among which forts the lowest and highest move to the ends. By default `"lowest"`.
          anyOf:
          - {$ref: '#/components/schemas/RomansGoHomeOptionsWallOrder'}
          - {type: 'null'}
        powers:
          description: Which cards count for collisions, seductions and ties. By default `"face_up"`.
          anyOf:
          - {$ref: '#/components/schemas/RomansGoHomeOptionsPowers'}
          - {type: 'null'}
      additionalProperties: false
    RomansGoHomeOptionsWallOrder:
      type: string
      enum: [lowest, lowest_positive]
      x-enum-varnames: [ROMANS_GO_HOME_OPTIONS_WALL_ORDER_LOWEST, ROMANS_GO_HOME_OPTIONS_WALL_ORDER_LOWEST_POSITIVE]
    RomansGoHomeOptionsPowers:
      type: string
      enum: [face_up, revealed]
      x-enum-varnames: [ROMANS_GO_HOME_OPTIONS_POWERS_FACE_UP, ROMANS_GO_HOME_OPTIONS_POWERS_REVEALED]
    RomansGoHomeDeal:
      description: Fixes the top of any pile, top first; the seed shuffles the rest. `clans[seat][round]` is that clan's deck
        in that round, from 0.
      type: object
      properties:
        forts:
          type: [array, 'null']
          items: {type: integer, minimum: -99, maximum: 99}
          maxItems: 200
        clans:
          type: [array, 'null']
          items:
            type: array
            items:
              type: array
              items:
                type: string
                if: {$ref: '#/components/schemas/RomansGoHomeCard'}
                else:
                  not: {}
              maxItems: 200
            maxItems: 8
          maxItems: 8
      additionalProperties: true
    RomansGoHomeCard:
      type: string
      enum: [archer, axe, chariot, collector, druid, queen, rider, sword]
      x-enum-varnames: [ROMANS_GO_HOME_CARD_ARCHER, ROMANS_GO_HOME_CARD_AXE, ROMANS_GO_HOME_CARD_CHARIOT, ROMANS_GO_HOME_CARD_COLLECTOR,
        ROMANS_GO_HOME_CARD_DRUID, ROMANS_GO_HOME_CARD_QUEEN, ROMANS_GO_HOME_CARD_RIDER, ROMANS_GO_HOME_CARD_SWORD]
    RomansGoHomeReply:
      type: object
      description: The route's default parts, or those that `include` names.
      properties:
        setup: {$ref: '#/components/schemas/RomansGoHomeSetup'}
        state: {$ref: '#/components/schemas/RomansGoHomeState'}
        packed: {type: string, description: The state as one string. It holds every secret too.}
        snapshot: {type: string, description: A secret id that stands in for the state.}
        expires_in: {type: integer, description: Seconds from its last use.}
        status: {$ref: '#/components/schemas/RomansGoHomeStatus'}
        legal_actions:
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeAction'}
        scores:
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeScore'}
        projected_scores:
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeScore'}
        events:
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeEvent'}
        views: {$ref: '#/components/schemas/RomansGoHomeViews'}
        hints:
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeHints'}
          description: For each seat that is to act.
      additionalProperties: true
    RomansGoHomeSetup:
      description: How a game began. With `actions` added it is the game's record.
      type: object
      properties:
        players: {type: integer}
        seed: {type: string}
        options: {$ref: '#/components/schemas/RomansGoHomeSettings'}
        deal: {$ref: '#/components/schemas/RomansGoHomeDeal'}
      required: [players, seed, options]
      additionalProperties: true
    RomansGoHomeSettings:
      description: The options that the game was started with.
      type: object
      properties:
        neutrals: {type: integer, minimum: 0, maximum: 3}
        forts:
          type: array
          items: {type: integer, minimum: -99, maximum: 99}
          maxItems: 18
          minItems: 18
        wall_order:
          type: string
          enum: [lowest, lowest_positive]
        powers:
          type: string
          enum: [face_up, revealed]
      required: [neutrals, forts, wall_order, powers]
      additionalProperties: true
    RomansGoHomeState:
      description: A whole game, with the secrets of all seats. The neutral clans come last, `fort_pile` is top first, and
        `out_forts` holds the forts that nobody captured.
      type: object
      properties:
        game:
          type: string
          enum: [romans-go-home]
        format:
          type: integer
          enum: [1]
        options: {$ref: '#/components/schemas/RomansGoHomeSettings'}
        round: {type: integer, minimum: 1, maximum: 3}
        pending:
          description: Empty at the end.
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomePending'}
          maxItems: 200
        wall:
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeFort'}
          maxItems: 200
        battle:
          description: Null while the clans plan.
          anyOf:
          - {$ref: '#/components/schemas/RomansGoHomeBattle'}
          - {type: 'null'}
        out_forts:
          type: array
          items: {type: integer, minimum: -99, maximum: 99}
          maxItems: 200
        clans:
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeClan'}
          maxItems: 4
          minItems: 2
        fort_pile:
          type: array
          items: {type: integer, minimum: -99, maximum: 99}
          maxItems: 200
      required: [game, format, options, round, pending, wall, battle, out_forts, clans, fort_pile]
      additionalProperties: true
    RomansGoHomePending:
      description: A decision that a seat has yet to answer.
      type: object
      properties:
        seat: {type: integer, minimum: 0, maximum: 3}
        decision: {$ref: '#/components/schemas/RomansGoHomeDecision'}
      required: [seat, decision]
      additionalProperties: true
    RomansGoHomeDecision:
      type: string
      enum: [choose_fort, discard, keep_axe, place, reorder, seduce]
      x-enum-varnames: [ROMANS_GO_HOME_DECISION_CHOOSE_FORT, ROMANS_GO_HOME_DECISION_DISCARD, ROMANS_GO_HOME_DECISION_KEEP_AXE,
        ROMANS_GO_HOME_DECISION_PLACE, ROMANS_GO_HOME_DECISION_REORDER, ROMANS_GO_HOME_DECISION_SEDUCE]
    RomansGoHomeFort:
      description: A fort that still stands in the wall.
      type: object
      properties:
        position: {type: integer, minimum: 0, maximum: 5}
        value: {type: integer, minimum: -99, maximum: 99}
      required: [position, value]
      additionalProperties: true
    RomansGoHomeBattle:
      description: The battle under way. `captor` is null until a clan has won it.
      type: object
      properties:
        position: {type: integer, minimum: 0, maximum: 5}
        seduction:
          anyOf:
          - {$ref: '#/components/schemas/RomansGoHomeSeduction'}
          - {type: 'null'}
        captor:
          type: [integer, 'null']
          minimum: 0
          maximum: 3
      required: [position, seduction, captor]
      additionalProperties: true
    RomansGoHomeSeduction:
      description: The queen of `seat` has the strength of a `card` of `target` in this battle.
      type: object
      properties:
        seat: {type: integer, minimum: 0, maximum: 3}
        target: {type: integer, minimum: 0, maximum: 3}
        card: {$ref: '#/components/schemas/RomansGoHomeCard'}
      required: [seat, target, card]
      additionalProperties: true
    RomansGoHomeClan:
      description: A player's or a neutral's cards and forts. The card left out stays in `hand`. `face_down` has the next
        to be revealed first, and `later_decks` the decks of the rounds to come.
      type: object
      properties:
        face_up:
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeCard'}
          maxItems: 200
        fresh:
          description: The face-up card revealed in this battle.
          anyOf:
          - {$ref: '#/components/schemas/RomansGoHomeCard'}
          - {type: 'null'}
        discarded:
          description: Cards that have left the table in this round.
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeCard'}
          maxItems: 200
        forts:
          type: array
          items: {type: integer, minimum: -99, maximum: 99}
          maxItems: 200
        hand:
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeCard'}
          maxItems: 200
        face_down:
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeCard'}
          maxItems: 200
        undrawn:
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeCard'}
          maxItems: 200
        later_decks:
          type: array
          items:
            type: array
            items:
              type: string
              if: {$ref: '#/components/schemas/RomansGoHomeCard'}
              else:
                not: {}
            maxItems: 200
          maxItems: 200
      required: [face_up, fresh, discarded, forts, hand, face_down, undrawn, later_decks]
      additionalProperties: true
    RomansGoHomeStatus:
      description: Who is asked what. `to_act` is empty just when the game is finished. `tie_break` is there if a loser has
        the winner's points, and names what decided between them.
      type: object
      properties:
        finished: {type: boolean}
        to_act:
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeQuestion'}
        winners:
          type: array
          items: {type: integer, minimum: 0, maximum: 3}
        tie_break: {type: string}
      required: [finished, to_act, winners]
      additionalProperties: true
    RomansGoHomeQuestion:
      description: A decision that a seat is asked.
      type: object
      properties:
        seat: {type: integer, minimum: 0, maximum: 3}
        decision:
          type: string
          enum: [place, seduce, choose_fort, keep_axe, discard, reorder]
      required: [seat, decision]
      additionalProperties: true
    RomansGoHomeAction:
      oneOf:
      - {$ref: '#/components/schemas/RomansGoHomePlaceAction'}
      - {$ref: '#/components/schemas/RomansGoHomeSeduceAction'}
      - {$ref: '#/components/schemas/RomansGoHomeSkipAction'}
      - {$ref: '#/components/schemas/RomansGoHomeTakeFortAction'}
      - {$ref: '#/components/schemas/RomansGoHomeKeepAxeAction'}
      - {$ref: '#/components/schemas/RomansGoHomeDiscardAction'}
      - {$ref: '#/components/schemas/RomansGoHomeReorderAction'}
      discriminator:
        propertyName: type
        mapping: {place: '#/components/schemas/RomansGoHomePlaceAction', seduce: '#/components/schemas/RomansGoHomeSeduceAction',
          skip: '#/components/schemas/RomansGoHomeSkipAction', take_fort: '#/components/schemas/RomansGoHomeTakeFortAction',
          keep_axe: '#/components/schemas/RomansGoHomeKeepAxeAction', discard: '#/components/schemas/RomansGoHomeDiscardAction',
          reorder: '#/components/schemas/RomansGoHomeReorderAction'}
      x-nullable: true
    RomansGoHomePlaceAction:
      description: Lays hand cards face down at the next free positions. More than one is a shorthand.
      type: object
      properties:
        type:
          type: string
          enum: [place]
          pattern: ^place$
        seat: {type: integer, minimum: 0, maximum: 3}
        cards:
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeCard'}
          maxItems: 18
          minItems: 1
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, cards]
      additionalProperties: true
    RomansGoHomeSeduceAction:
      description: The queen takes the strength of a rival's card for this battle.
      type: object
      properties:
        type:
          type: string
          enum: [seduce]
          pattern: ^seduce$
        seat: {type: integer, minimum: 0, maximum: 3}
        target: {type: integer, minimum: 0, maximum: 3}
        card: {$ref: '#/components/schemas/RomansGoHomeCard'}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, target, card]
      additionalProperties: true
    RomansGoHomeSkipAction:
      description: Declines to seduce, to keep the axe, or to reorder.
      type: object
      properties:
        type:
          type: string
          enum: [skip]
          pattern: ^skip$
        seat: {type: integer, minimum: 0, maximum: 3}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat]
      additionalProperties: true
    RomansGoHomeTakeFortAction:
      description: The druid takes any fort that still stands; the contested one fills the gap.
      type: object
      properties:
        type:
          type: string
          enum: [take_fort]
          pattern: ^take_fort$
        seat: {type: integer, minimum: 0, maximum: 3}
        position: {type: integer, minimum: 0, maximum: 5}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, position]
      additionalProperties: true
    RomansGoHomeKeepAxeAction:
      description: The axe stays face up after its clan's capture.
      type: object
      properties:
        type:
          type: string
          enum: [keep_axe]
          pattern: ^keep_axe$
        seat: {type: integer, minimum: 0, maximum: 3}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat]
      additionalProperties: true
    RomansGoHomeDiscardAction:
      description: Discards the face-up card that a rider without a capture costs.
      type: object
      properties:
        type:
          type: string
          enum: [discard]
          pattern: ^discard$
        seat: {type: integer, minimum: 0, maximum: 3}
        card: {$ref: '#/components/schemas/RomansGoHomeCard'}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, card]
      additionalProperties: true
    RomansGoHomeReorderAction:
      description: Puts the face-down cards in a new order, the next to be revealed first.
      type: object
      properties:
        type:
          type: string
          enum: [reorder]
          pattern: ^reorder$
        seat: {type: integer, minimum: 0, maximum: 3}
        cards:
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeCard'}
          maxItems: 18
          minItems: 1
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, cards]
      additionalProperties: true
    RomansGoHomeScore:
      description: A seat's points, by category. `rank` is null until the end.
      type: object
      properties:
        seat: {type: integer, minimum: 0, maximum: 3}
        points: {type: integer}
        breakdown:
          type: object
          properties:
            forts: {type: integer}
            legion_forts: {type: integer}
          required: [forts, legion_forts]
          additionalProperties: true
        rank:
          type: [integer, 'null']
      required: [seat, points, breakdown, rank]
      additionalProperties: true
    RomansGoHomeEvent:
      anyOf:
      - {$ref: '#/components/schemas/RomansGoHomeKnownEvent'}
      - {$ref: '#/components/schemas/RomansGoHomeUnknownEvent'}
      x-typescript-tag:
        oneOf:
        - {$ref: '#/components/schemas/RomansGoHomeUnknownEvent'}
        discriminator:
          propertyName: type
          mapping: {unknown: '#/components/schemas/RomansGoHomeUnknownEvent'}
    RomansGoHomeKnownEvent:
      oneOf:
      - {$ref: '#/components/schemas/RomansGoHomeActedEvent'}
      - {$ref: '#/components/schemas/RomansGoHomeScoredEvent'}
      - {$ref: '#/components/schemas/RomansGoHomeGameEndedEvent'}
      - {$ref: '#/components/schemas/RomansGoHomeRoundStartedEvent'}
      - {$ref: '#/components/schemas/RomansGoHomeCardsDrawnEvent'}
      - {$ref: '#/components/schemas/RomansGoHomeCardsPlacedEvent'}
      - {$ref: '#/components/schemas/RomansGoHomeBattleStartedEvent'}
      - {$ref: '#/components/schemas/RomansGoHomeCardRevealedEvent'}
      - {$ref: '#/components/schemas/RomansGoHomeChariotsCollidedEvent'}
      - {$ref: '#/components/schemas/RomansGoHomeCardSeducedEvent'}
      - {$ref: '#/components/schemas/RomansGoHomeCollectorActedEvent'}
      - {$ref: '#/components/schemas/RomansGoHomeTotalsCountedEvent'}
      - {$ref: '#/components/schemas/RomansGoHomeBattleTiedEvent'}
      - {$ref: '#/components/schemas/RomansGoHomeBattleWonEvent'}
      - {$ref: '#/components/schemas/RomansGoHomeFortChosenEvent'}
      - {$ref: '#/components/schemas/RomansGoHomeFortCapturedEvent'}
      - {$ref: '#/components/schemas/RomansGoHomeFortDiscardedEvent'}
      - {$ref: '#/components/schemas/RomansGoHomeLegionWinEvent'}
      - {$ref: '#/components/schemas/RomansGoHomeCardStayedEvent'}
      - {$ref: '#/components/schemas/RomansGoHomeCardsDiscardedEvent'}
      - {$ref: '#/components/schemas/RomansGoHomeSwordActedEvent'}
      - {$ref: '#/components/schemas/RomansGoHomeRoundEndedEvent'}
      - {$ref: '#/components/schemas/RomansGoHomeSeatLeftEvent'}
      - {$ref: '#/components/schemas/RomansGoHomeSeatTimedOutEvent'}
      - {$ref: '#/components/schemas/RomansGoHomeSeatReplacedEvent'}
      - {$ref: '#/components/schemas/RomansGoHomeSeatReturnedEvent'}
      - {$ref: '#/components/schemas/RomansGoHomeSeatResignedEvent'}
      - {$ref: '#/components/schemas/RomansGoHomeTokenReplacedEvent'}
      discriminator:
        propertyName: type
        mapping: {acted: '#/components/schemas/RomansGoHomeActedEvent', scored: '#/components/schemas/RomansGoHomeScoredEvent',
          game_ended: '#/components/schemas/RomansGoHomeGameEndedEvent', round_started: '#/components/schemas/RomansGoHomeRoundStartedEvent',
          cards_drawn: '#/components/schemas/RomansGoHomeCardsDrawnEvent', cards_placed: '#/components/schemas/RomansGoHomeCardsPlacedEvent',
          battle_started: '#/components/schemas/RomansGoHomeBattleStartedEvent', card_revealed: '#/components/schemas/RomansGoHomeCardRevealedEvent',
          chariots_collided: '#/components/schemas/RomansGoHomeChariotsCollidedEvent', card_seduced: '#/components/schemas/RomansGoHomeCardSeducedEvent',
          collector_acted: '#/components/schemas/RomansGoHomeCollectorActedEvent', totals_counted: '#/components/schemas/RomansGoHomeTotalsCountedEvent',
          battle_tied: '#/components/schemas/RomansGoHomeBattleTiedEvent', battle_won: '#/components/schemas/RomansGoHomeBattleWonEvent',
          fort_chosen: '#/components/schemas/RomansGoHomeFortChosenEvent', fort_captured: '#/components/schemas/RomansGoHomeFortCapturedEvent',
          fort_discarded: '#/components/schemas/RomansGoHomeFortDiscardedEvent', legion_win: '#/components/schemas/RomansGoHomeLegionWinEvent',
          card_stayed: '#/components/schemas/RomansGoHomeCardStayedEvent', cards_discarded: '#/components/schemas/RomansGoHomeCardsDiscardedEvent',
          sword_acted: '#/components/schemas/RomansGoHomeSwordActedEvent', round_ended: '#/components/schemas/RomansGoHomeRoundEndedEvent',
          seat_left: '#/components/schemas/RomansGoHomeSeatLeftEvent', seat_timed_out: '#/components/schemas/RomansGoHomeSeatTimedOutEvent',
          seat_replaced: '#/components/schemas/RomansGoHomeSeatReplacedEvent', seat_returned: '#/components/schemas/RomansGoHomeSeatReturnedEvent',
          seat_resigned: '#/components/schemas/RomansGoHomeSeatResignedEvent', token_replaced: '#/components/schemas/RomansGoHomeTokenReplacedEvent'}
    RomansGoHomeActedEvent:
      description: Opens each action's events. `action` is null in the view of a seat that may not know it.
      type: object
      properties:
        type:
          type: string
          enum: [acted]
          pattern: ^acted$
        seat: {type: integer, minimum: 0, maximum: 3}
        action:
          anyOf:
          - {$ref: '#/components/schemas/RomansGoHomeAction'}
          - {type: 'null'}
        revealed: {type: boolean}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, action, revealed]
      additionalProperties: true
    RomansGoHomeScoredEvent:
      description: A seat's points change.
      type: object
      properties:
        type:
          type: string
          enum: [scored]
          pattern: ^scored$
        seat: {type: integer, minimum: 0, maximum: 3}
        category:
          type: string
          enum: [forts, legion_forts]
        points: {type: integer}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, category, points]
      additionalProperties: true
    RomansGoHomeGameEndedEvent:
      description: The last event of a game.
      type: object
      properties:
        type:
          type: string
          enum: [game_ended]
          pattern: ^game_ended$
        winners:
          type: array
          items: {type: integer, minimum: 0, maximum: 3}
        text: {type: string, description: If `describe` was sent.}
      required: [type, winners]
      additionalProperties: true
    RomansGoHomeRoundStartedEvent:
      description: '`wall` has the forts'' values by position. Every clan has all its cards again.'
      type: object
      properties:
        type:
          type: string
          enum: [round_started]
          pattern: ^round_started$
        round: {type: integer}
        wall:
          type: array
          items: {type: integer}
        text: {type: string, description: If `describe` was sent.}
      required: [type, round, wall]
      additionalProperties: true
    RomansGoHomeCardsDrawnEvent:
      description: '`cards` is null for all but that seat.'
      type: object
      properties:
        type:
          type: string
          enum: [cards_drawn]
          pattern: ^cards_drawn$
        seat: {type: integer, minimum: 0, maximum: 3}
        count: {type: integer}
        cards:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/RomansGoHomeCard'}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, count, cards]
      additionalProperties: true
    RomansGoHomeCardsPlacedEvent:
      description: '`count` more cards lie face down, `placed` in all.'
      type: object
      properties:
        type:
          type: string
          enum: [cards_placed]
          pattern: ^cards_placed$
        seat: {type: integer, minimum: 0, maximum: 3}
        count: {type: integer}
        placed: {type: integer}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, count, placed]
      additionalProperties: true
    RomansGoHomeBattleStartedEvent:
      type: object
      properties:
        type:
          type: string
          enum: [battle_started]
          pattern: ^battle_started$
        position: {type: integer}
        fort: {type: integer}
        text: {type: string, description: If `describe` was sent.}
      required: [type, position, fort]
      additionalProperties: true
    RomansGoHomeCardRevealedEvent:
      description: '`face_up` has all the clan''s face-up cards, this one too.'
      type: object
      properties:
        type:
          type: string
          enum: [card_revealed]
          pattern: ^card_revealed$
        seat: {type: integer, minimum: 0, maximum: 3}
        card: {$ref: '#/components/schemas/RomansGoHomeCard'}
        face_up:
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeCard'}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, card, face_up]
      additionalProperties: true
    RomansGoHomeChariotsCollidedEvent:
      description: '`seats` has one entry for each chariot.'
      type: object
      properties:
        type:
          type: string
          enum: [chariots_collided]
          pattern: ^chariots_collided$
        seats:
          type: array
          items: {type: integer, minimum: 0, maximum: 3}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seats]
      additionalProperties: true
    RomansGoHomeCardSeducedEvent:
      type: object
      properties:
        type:
          type: string
          enum: [card_seduced]
          pattern: ^card_seduced$
        seat: {type: integer, minimum: 0, maximum: 3}
        target: {type: integer, minimum: 0, maximum: 3}
        card: {$ref: '#/components/schemas/RomansGoHomeCard'}
        strength: {type: integer}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, target, card, strength]
      additionalProperties: true
    RomansGoHomeCollectorActedEvent:
      description: A fresh collector makes its clan's total 0.
      type: object
      properties:
        type:
          type: string
          enum: [collector_acted]
          pattern: ^collector_acted$
        seat: {type: integer, minimum: 0, maximum: 3}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat]
      additionalProperties: true
    RomansGoHomeTotalsCountedEvent:
      description: '`idle` is left out when no fresh card''s power is idle.'
      type: object
      properties:
        type:
          type: string
          enum: [totals_counted]
          pattern: ^totals_counted$
        totals:
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeTotal'}
        idle:
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeIdlePower'}
        text: {type: string, description: If `describe` was sent.}
      required: [type, totals]
      additionalProperties: true
    RomansGoHomeTotal:
      type: object
      properties:
        seat: {type: integer, minimum: 0, maximum: 3}
        cards:
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeCard'}
        total: {type: integer}
      required: [seat, cards, total]
      additionalProperties: true
    RomansGoHomeIdlePower:
      description: A fresh card whose power cannot act in this battle.
      type: object
      properties:
        seat: {type: integer, minimum: 0, maximum: 3}
        card: {$ref: '#/components/schemas/RomansGoHomeCard'}
        cause: {$ref: '#/components/schemas/RomansGoHomeIdleCause'}
      required: [seat, card, cause]
      additionalProperties: true
    RomansGoHomeIdleCause:
      type: string
      enum: [not_counted, nothing_to_seduce, other_queen, seduced, spent, too_late]
      x-enum-varnames: [ROMANS_GO_HOME_IDLE_CAUSE_NOT_COUNTED, ROMANS_GO_HOME_IDLE_CAUSE_NOTHING_TO_SEDUCE, ROMANS_GO_HOME_IDLE_CAUSE_OTHER_QUEEN,
        ROMANS_GO_HOME_IDLE_CAUSE_SEDUCED, ROMANS_GO_HOME_IDLE_CAUSE_SPENT, ROMANS_GO_HOME_IDLE_CAUSE_TOO_LATE]
    RomansGoHomeBattleTiedEvent:
      description: '`archers` are the tied seats whose archer counts. If there is just one, it captures. `idle_archers`, left
        out if there are none, are those whose older archer does not count.'
      type: object
      properties:
        type:
          type: string
          enum: [battle_tied]
          pattern: ^battle_tied$
        seats:
          type: array
          items: {type: integer, minimum: 0, maximum: 3}
        total: {type: integer}
        archers:
          type: array
          items: {type: integer, minimum: 0, maximum: 3}
        idle_archers:
          type: array
          items: {type: integer, minimum: 0, maximum: 3}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seats, total, archers]
      additionalProperties: true
    RomansGoHomeBattleWonEvent:
      type: object
      properties:
        type:
          type: string
          enum: [battle_won]
          pattern: ^battle_won$
        seat: {type: integer, minimum: 0, maximum: 3}
        total: {type: integer}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, total]
      additionalProperties: true
    RomansGoHomeFortChosenEvent:
      description: The druid picks the fort at `position`, and the `contested` one fills any gap.
      type: object
      properties:
        type:
          type: string
          enum: [fort_chosen]
          pattern: ^fort_chosen$
        seat: {type: integer, minimum: 0, maximum: 3}
        position: {type: integer}
        fort: {type: integer}
        contested: {type: integer}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, position, fort, contested]
      additionalProperties: true
    RomansGoHomeFortCapturedEvent:
      description: '`position` is the battle''s. `legion_forts` counts those that the clan now has.'
      type: object
      properties:
        type:
          type: string
          enum: [fort_captured]
          pattern: ^fort_captured$
        seat: {type: integer, minimum: 0, maximum: 3}
        position: {type: integer}
        fort: {type: integer}
        legion_forts: {type: integer}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, position, fort, legion_forts]
      additionalProperties: true
    RomansGoHomeFortDiscardedEvent:
      type: object
      properties:
        type:
          type: string
          enum: [fort_discarded]
          pattern: ^fort_discarded$
        position: {type: integer}
        fort: {type: integer}
        text: {type: string, description: If `describe` was sent.}
      required: [type, position, fort]
      additionalProperties: true
    RomansGoHomeLegionWinEvent:
      type: object
      properties:
        type:
          type: string
          enum: [legion_win]
          pattern: ^legion_win$
        seat: {type: integer, minimum: 0, maximum: 3}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat]
      additionalProperties: true
    RomansGoHomeCardStayedEvent:
      description: A card of the capturing clan stays face up.
      type: object
      properties:
        type:
          type: string
          enum: [card_stayed]
          pattern: ^card_stayed$
        seat: {type: integer, minimum: 0, maximum: 3}
        card: {$ref: '#/components/schemas/RomansGoHomeCard'}
        cause:
          type: string
          enum: [axe, seduced]
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, card, cause]
      additionalProperties: true
    RomansGoHomeCardsDiscardedEvent:
      type: object
      properties:
        type:
          type: string
          enum: [cards_discarded]
          pattern: ^cards_discarded$
        seat: {type: integer, minimum: 0, maximum: 3}
        cards:
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeCard'}
        cause:
          type: string
          enum: [capture, collision, rider, round_end]
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, cards, cause]
      additionalProperties: true
    RomansGoHomeSwordActedEvent:
      description: The clan may have reordered its face-down cards. This is the same if it has not.
      type: object
      properties:
        type:
          type: string
          enum: [sword_acted]
          pattern: ^sword_acted$
        seat: {type: integer, minimum: 0, maximum: 3}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat]
      additionalProperties: true
    RomansGoHomeRoundEndedEvent:
      type: object
      properties:
        type:
          type: string
          enum: [round_ended]
          pattern: ^round_ended$
        round: {type: integer}
        text: {type: string, description: If `describe` was sent.}
      required: [type, round]
      additionalProperties: true
    RomansGoHomeSeatLeftEvent:
      description: 'In a match: the player gave the seat to a bot.'
      type: object
      properties:
        type:
          type: string
          enum: [seat_left]
          pattern: ^seat_left$
        seat: {type: integer, minimum: 0, maximum: 3}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat]
      additionalProperties: true
    RomansGoHomeSeatTimedOutEvent:
      description: 'In a match: the player''s time ran out, and a bot has the seat.'
      type: object
      properties:
        type:
          type: string
          enum: [seat_timed_out]
          pattern: ^seat_timed_out$
        seat: {type: integer, minimum: 0, maximum: 3}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat]
      additionalProperties: true
    RomansGoHomeSeatReplacedEvent:
      description: 'In a match: a rival gave the seat of a silent player to a bot.'
      type: object
      properties:
        type:
          type: string
          enum: [seat_replaced]
          pattern: ^seat_replaced$
        seat: {type: integer, minimum: 0, maximum: 3}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat]
      additionalProperties: true
    RomansGoHomeSeatReturnedEvent:
      description: 'In a match: the player took the seat back from a bot.'
      type: object
      properties:
        type:
          type: string
          enum: [seat_returned]
          pattern: ^seat_returned$
        seat: {type: integer, minimum: 0, maximum: 3}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat]
      additionalProperties: true
    RomansGoHomeSeatResignedEvent:
      description: 'In a match: the seat can no longer win.'
      type: object
      properties:
        type:
          type: string
          enum: [seat_resigned]
          pattern: ^seat_resigned$
        seat: {type: integer, minimum: 0, maximum: 3}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat]
      additionalProperties: true
    RomansGoHomeTokenReplacedEvent:
      description: 'In a match: the operator gave the seat a new token.'
      type: object
      properties:
        type:
          type: string
          enum: [token_replaced]
          pattern: ^token_replaced$
        seat: {type: integer, minimum: 0, maximum: 3}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat]
      additionalProperties: true
    RomansGoHomeUnknownEvent:
      description: An event of a type that a later release added. Skip it, or show its `text`. It may have any field, such
        as those of the known events.
      type: object
      properties:
        type:
          type: string
          not:
            enum: [acted, scored, game_ended, round_started, cards_drawn, cards_placed, battle_started, card_revealed, chariots_collided,
              card_seduced, collector_acted, totals_counted, battle_tied, battle_won, fort_chosen, fort_captured, fort_discarded,
              legion_win, card_stayed, cards_discarded, sword_acted, round_ended, seat_left, seat_timed_out, seat_replaced,
              seat_returned, seat_resigned, token_replaced]
        seat: {}
        action: {}
        revealed: {}
        text: {type: string}
        category: {}
        points: {}
        winners: {}
        round: {}
        wall: {}
        count: {}
        cards: {}
        placed: {}
        position: {}
        fort: {}
        card: {}
        face_up: {}
        seats: {}
        target: {}
        strength: {}
        totals: {}
        idle: {}
        total: {}
        archers: {}
        idle_archers: {}
        contested: {}
        legion_forts: {}
        cause: {}
      required: [type]
      additionalProperties: true
    RomansGoHomeViews:
      type: object
      properties:
        seats:
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeView'}
        spectator: {$ref: '#/components/schemas/RomansGoHomeView'}
      required: [seats, spectator]
      additionalProperties: true
    RomansGoHomeView:
      description: What one seat may know, or a spectator (`seat` is null). Safe to forward as it is.
      type: object
      properties:
        seat:
          type: [integer, 'null']
          minimum: 0
          maximum: 3
        table: {$ref: '#/components/schemas/RomansGoHomeTable'}
        status: {$ref: '#/components/schemas/RomansGoHomeStatus'}
        legal_actions:
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeAction'}
        scores:
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeScore'}
        projected_scores:
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeScore'}
        events:
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeEvent'}
        hints: {$ref: '#/components/schemas/RomansGoHomeHints'}
      required: [seat, table, status, legal_actions, scores, projected_scores, events]
      additionalProperties: true
    RomansGoHomeTable:
      description: All that is public in a state, under the same names, and the seat's own cards.
      type: object
      properties:
        game:
          type: string
          enum: [romans-go-home]
        format:
          type: integer
          enum: [1]
        options: {$ref: '#/components/schemas/RomansGoHomeSettings'}
        round: {type: integer, minimum: 1, maximum: 3}
        pending:
          description: Empty at the end.
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomePending'}
          maxItems: 200
        wall:
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeFort'}
          maxItems: 200
        battle:
          description: Null while the clans plan.
          anyOf:
          - {$ref: '#/components/schemas/RomansGoHomeBattle'}
          - {type: 'null'}
        out_forts:
          type: array
          items: {type: integer, minimum: -99, maximum: 99}
          maxItems: 200
        clans:
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeTableClan'}
          maxItems: 4
          minItems: 2
        fort_pile_count: {type: integer, minimum: 0, maximum: 999}
      required: [game, format, options, round, pending, wall, battle, out_forts, clans, fort_pile_count]
      additionalProperties: true
    RomansGoHomeTableClan:
      description: A clan's cards and forts. `hand` and `face_down` are null for all but their owner.
      type: object
      properties:
        face_up:
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeCard'}
          maxItems: 200
        fresh:
          description: The face-up card revealed in this battle.
          anyOf:
          - {$ref: '#/components/schemas/RomansGoHomeCard'}
          - {type: 'null'}
        discarded:
          description: Cards that have left the table in this round.
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeCard'}
          maxItems: 200
        forts:
          type: array
          items: {type: integer, minimum: -99, maximum: 99}
          maxItems: 200
        neutral: {type: boolean}
        hand:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/RomansGoHomeCard'}
          maxItems: 200
        hand_count: {type: integer, minimum: 0, maximum: 999}
        face_down:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/RomansGoHomeCard'}
          maxItems: 200
        face_down_count: {type: integer, minimum: 0, maximum: 999}
        undrawn_count: {type: integer, minimum: 0, maximum: 999}
      required: [face_up, fresh, discarded, forts, neutral, hand, hand_count, face_down, face_down_count, undrawn_count]
      additionalProperties: true
    RomansGoHomeHints:
      description: Help for one seat, made from its view alone. `previews` follow its legal actions.
      type: object
      properties:
        seat: {type: integer, minimum: 0, maximum: 3}
        prompt:
          type: [string, 'null']
        previews:
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomePreview'}
        refusals:
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeRefused'}
      required: [seat, prompt, previews, refusals]
      additionalProperties: true
    RomansGoHomePreview:
      description: 'What is certain about a legal action: the seat''s points from it before anything hidden comes to light,
        and whether something does.'
      type: object
      properties:
        action: {$ref: '#/components/schemas/RomansGoHomeAction'}
        points: {type: integer}
        reveals: {type: boolean}
      required: [action, points, reveals]
      additionalProperties: true
    RomansGoHomeRefused:
      description: Why something is not allowed now. Where `action` is null, no action of that `type` is. `params` are the
        facts that `detail` is made from; the list of rules has their names.
      type: object
      properties:
        type:
          type: string
          enum: [place, seduce, skip, take_fort, keep_axe, discard, reorder]
        action:
          anyOf:
          - {$ref: '#/components/schemas/RomansGoHomeAction'}
          - {type: 'null'}
        rule: {type: string}
        detail: {type: string}
        params: {type: object, description: 'The facts of each rule that has any; `rules` gives their schemas. `turn.not_to_act`:
            seat, waiting. `turn.wrong_decision`: type, decision, answers. `place.not_in_hand`: cards, hand. `place.too_many`:
            count, free. `seduce.not_a_rival`: target, choices. `seduce.card_does_not_count`: target, card, choices. `choose_fort.gone`:
            position, positions. `discard.not_another_card`: card, cards. `reorder.wrong_cards`: face_down.', additionalProperties: true}
      required: [type, action, rule, detail, params]
      additionalProperties: true
    RomansGoHomeLegalActionsRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/RomansGoHomeState'}
        packed: {type: string, description: 'The state as one string, in place of `state`.'}
        snapshot: {type: string, description: An id in place of `state`.}
        language:
          description: 'Of all that players read: `de`, `en`. By default `en`. Case and region are free, as in `de-CH`.'
          type: [string, 'null']
        names:
          description: The players' names by seat. A null keeps "seat 2".
          type: [array, 'null']
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
          maxItems: 4
        describe:
          description: Adds a `text` to each action and event.
          type: [boolean, 'null']
        hints:
          description: Adds `hints` to each player's view, or without views as a part.
          type: [boolean, 'null']
        include:
          description: Replaces the default parts of the reply, unless it is empty.
          type: [array, 'null']
          maxItems: 32
          items:
            type: string
            enum: [state, status, legal_actions, scores, projected_scores, events, views, hints, snapshot, packed]
        seat:
          description: Whose legal actions. By default everybody's.
          type: [integer, 'null']
          minimum: 0
          maximum: 3
      additionalProperties: false
      description: Send `state`, `packed` or `snapshot`.
      if:
        oneOf:
        - required: [state]
          properties:
            state: {}
        - required: [packed]
          properties:
            packed: {}
        - required: [snapshot]
          properties:
            snapshot: {}
      else:
        not: {}
    RomansGoHomeApplyRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/RomansGoHomeState'}
        packed: {type: string, description: 'The state as one string, in place of `state`.'}
        snapshot: {type: string, description: An id in place of `state`.}
        language:
          description: 'Of all that players read: `de`, `en`. By default `en`. Case and region are free, as in `de-CH`.'
          type: [string, 'null']
        names:
          description: The players' names by seat. A null keeps "seat 2".
          type: [array, 'null']
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
          maxItems: 4
        describe:
          description: Adds a `text` to each action and event.
          type: [boolean, 'null']
        hints:
          description: Adds `hints` to each player's view, or without views as a part.
          type: [boolean, 'null']
        include:
          description: Replaces the default parts of the reply, unless it is empty.
          type: [array, 'null']
          maxItems: 32
          items:
            type: string
            enum: [state, status, legal_actions, scores, projected_scores, events, views, hints, snapshot, packed]
        action: {$ref: '#/components/schemas/RomansGoHomeAction'}
        actions:
          description: In order, all or none. More than 5000 are `too_large`.
          type: [array, 'null']
          items: {$ref: '#/components/schemas/RomansGoHomeAction'}
      additionalProperties: false
      description: Send `state`, `packed` or `snapshot`. Send `action` or `actions`.
      if:
        allOf:
        - oneOf:
          - required: [state]
            properties:
              state: {}
          - required: [packed]
            properties:
              packed: {}
          - required: [snapshot]
            properties:
              snapshot: {}
        - oneOf:
          - required: [action]
            properties:
              action: {}
          - required: [actions]
            properties:
              actions: {}
      else:
        not: {}
    RomansGoHomeViewRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/RomansGoHomeState'}
        packed: {type: string, description: 'The state as one string, in place of `state`.'}
        snapshot: {type: string, description: An id in place of `state`.}
        language:
          description: 'Of all that players read: `de`, `en`. By default `en`. Case and region are free, as in `de-CH`.'
          type: [string, 'null']
        names:
          description: The players' names by seat. A null keeps "seat 2".
          type: [array, 'null']
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
          maxItems: 4
        describe:
          description: Adds a `text` to each action and event.
          type: [boolean, 'null']
        hints:
          description: Adds `hints` to each player's view, or without views as a part.
          type: [boolean, 'null']
        seat:
          description: Whose view. By default a spectator's.
          type: [integer, 'null']
          minimum: 0
          maximum: 3
      additionalProperties: false
      description: Send `state`, `packed` or `snapshot`.
      if:
        oneOf:
        - required: [state]
          properties:
            state: {}
        - required: [packed]
          properties:
            packed: {}
        - required: [snapshot]
          properties:
            snapshot: {}
      else:
        not: {}
    RomansGoHomeScoreRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/RomansGoHomeState'}
        packed: {type: string, description: 'The state as one string, in place of `state`.'}
        snapshot: {type: string, description: An id in place of `state`.}
        language:
          description: 'Of all that players read: `de`, `en`. By default `en`. Case and region are free, as in `de-CH`.'
          type: [string, 'null']
        names:
          description: The players' names by seat. A null keeps "seat 2".
          type: [array, 'null']
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
          maxItems: 4
        describe:
          description: Adds a `text` to each action and event.
          type: [boolean, 'null']
        hints:
          description: Adds `hints` to each player's view, or without views as a part.
          type: [boolean, 'null']
        include:
          description: Replaces the default parts of the reply, unless it is empty.
          type: [array, 'null']
          maxItems: 32
          items:
            type: string
            enum: [state, status, legal_actions, scores, projected_scores, events, views, hints, snapshot, packed]
      additionalProperties: false
      description: Send `state`, `packed` or `snapshot`.
      if:
        oneOf:
        - required: [state]
          properties:
            state: {}
        - required: [packed]
          properties:
            packed: {}
        - required: [snapshot]
          properties:
            snapshot: {}
      else:
        not: {}
    RomansGoHomeReplayRequest:
      type: object
      properties:
        players: {type: integer, minimum: 1, maximum: 4}
        seed:
          description: Where it may be left out, one is drawn.
          if:
            anyOf:
            - {type: string, minLength: 1, maxLength: 256}
            - {type: integer, minimum: 0, maximum: 9007199254740991}
          else:
            not: {}
        options:
          anyOf:
          - {$ref: '#/components/schemas/RomansGoHomeOptions'}
          - {type: 'null'}
        deal:
          anyOf:
          - {$ref: '#/components/schemas/RomansGoHomeDeal'}
          - {type: 'null'}
        language:
          description: 'Of all that players read: `de`, `en`. By default `en`. Case and region are free, as in `de-CH`.'
          type: [string, 'null']
        names:
          description: The players' names by seat. A null keeps "seat 2".
          type: [array, 'null']
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
          maxItems: 4
        describe:
          description: Adds a `text` to each action and event.
          type: [boolean, 'null']
        hints:
          description: Adds `hints` to each player's view, or without views as a part.
          type: [boolean, 'null']
        include:
          description: Replaces the default parts of the reply, unless it is empty.
          type: [array, 'null']
          maxItems: 32
          items:
            type: string
            enum: [setup, state, status, legal_actions, scores, projected_scores, events, views, hints, snapshot, packed]
        actions:
          description: In order, all or none. More than 5000 are `too_large`.
          type: [array, 'null']
          items: {$ref: '#/components/schemas/RomansGoHomeAction'}
        result:
          description: Of a match's record. It changes nothing.
          anyOf:
          - {$ref: '#/components/schemas/RomansGoHomeMatchResult'}
          - {type: 'null'}
        bot_actions:
          description: Likewise.
          type: [array, 'null']
          maxItems: 5000
          items: {type: integer, minimum: 0, maximum: 5000}
      required: [players, seed]
      additionalProperties: false
    RomansGoHomeMatchResult:
      description: How a match ended. There may be no winner.
      type: object
      properties:
        ended_by:
          type: string
          enum: [agreement, resignation, rules]
        winners:
          type: array
          items: {type: integer, minimum: 0, maximum: 3}
      required: [ended_by, winners]
      additionalProperties: true
    RomansGoHomeValidateRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/RomansGoHomeState'}
        packed: {type: string, description: 'The state as one string, in place of `state`.'}
        snapshot: {type: string, description: An id in place of `state`.}
        language:
          description: 'Of all that players read: `de`, `en`. By default `en`. Case and region are free, as in `de-CH`.'
          type: [string, 'null']
        names:
          description: The players' names by seat. A null keeps "seat 2".
          type: [array, 'null']
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
          maxItems: 4
        describe:
          description: Adds a `text` to each action and event.
          type: [boolean, 'null']
        hints:
          description: Adds `hints` to each player's view, or without views as a part.
          type: [boolean, 'null']
        include:
          description: Replaces the default parts of the reply, unless it is empty.
          type: [array, 'null']
          maxItems: 32
          items:
            type: string
            enum: [state, status, legal_actions, scores, projected_scores, events, views, hints, snapshot, packed]
      additionalProperties: false
      description: Send `state`, `packed` or `snapshot`.
      if:
        oneOf:
        - required: [state]
          properties:
            state: {}
        - required: [packed]
          properties:
            packed: {}
        - required: [snapshot]
          properties:
            snapshot: {}
      else:
        not: {}
    RomansGoHomeSnapshotsRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/RomansGoHomeState'}
        packed: {type: string, description: 'The state as one string, in place of `state`.'}
        language:
          description: 'Of all that players read: `de`, `en`. By default `en`. Case and region are free, as in `de-CH`.'
          type: [string, 'null']
        names:
          description: The players' names by seat. A null keeps "seat 2".
          type: [array, 'null']
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
          maxItems: 4
        describe:
          description: Adds a `text` to each action and event.
          type: [boolean, 'null']
      additionalProperties: false
      description: Send `state` or `packed`.
      if:
        oneOf:
        - required: [state]
          properties:
            state: {}
        - required: [packed]
          properties:
            packed: {}
      else:
        not: {}
    RomansGoHomeSnapshotReply:
      type: object
      properties:
        snapshot: {type: string, description: A secret id that stands in for the state.}
        expires_in: {type: integer, description: Seconds from its last use.}
      required: [snapshot, expires_in]
      additionalProperties: true
    RomansGoHomeStateReply:
      type: object
      properties:
        state: {$ref: '#/components/schemas/RomansGoHomeState'}
        states:
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeState'}
          description: From `sample` with `count` or `known`. The first is `state`.
      required: [state]
      additionalProperties: true
    RomansGoHomeExpandRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/RomansGoHomeState'}
        packed: {type: string, description: 'The state as one string, in place of `state`.'}
        snapshot: {type: string, description: An id in place of `state`.}
        language:
          description: 'Of all that players read: `de`, `en`. By default `en`. Case and region are free, as in `de-CH`.'
          type: [string, 'null']
        names:
          description: The players' names by seat. A null keeps "seat 2".
          type: [array, 'null']
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
          maxItems: 4
        describe:
          description: Adds a `text` to each action and event.
          type: [boolean, 'null']
        lines:
          description: By default each legal action alone. More than 1000 lines, or 5000 actions in all, are `too_large`.
          type: [array, 'null']
          items: {$ref: '#/components/schemas/RomansGoHomeLine'}
        include:
          description: Replaces the default parts of the reply, unless it is empty.
          type: [array, 'null']
          maxItems: 32
          items:
            type: string
            enum: [state, status, legal_actions, scores, projected_scores, events, packed]
      additionalProperties: false
      description: Send `state`, `packed` or `snapshot`.
      if:
        oneOf:
        - required: [state]
          properties:
            state: {}
        - required: [packed]
          properties:
            packed: {}
        - required: [snapshot]
          properties:
            snapshot: {}
      else:
        not: {}
    RomansGoHomeLine:
      type: object
      description: Actions to apply in order.
      properties:
        actions:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/RomansGoHomeAction'}
      additionalProperties: false
    RomansGoHomeExpandReply:
      type: object
      properties:
        results:
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeExpansion'}
      required: [results]
      additionalProperties: true
    RomansGoHomeExpansion:
      description: A line with its parts, or with the `problem` for which it is refused.
      type: object
      properties:
        actions:
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeAction'}
        state: {$ref: '#/components/schemas/RomansGoHomeState'}
        status: {$ref: '#/components/schemas/RomansGoHomeStatus'}
        legal_actions:
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeAction'}
        scores:
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeScore'}
        projected_scores:
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeScore'}
        events:
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeEvent'}
        packed: {type: string, description: The state as one string. It holds every secret too.}
        problem: {$ref: '#/components/schemas/Problem'}
      required: [actions]
      additionalProperties: true
    RomansGoHomeSampleRequest:
      type: object
      properties:
        language:
          description: 'Of all that players read: `de`, `en`. By default `en`. Case and region are free, as in `de-CH`.'
          type: [string, 'null']
        names:
          description: The players' names by seat. A null keeps "seat 2".
          type: [array, 'null']
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
          maxItems: 4
        describe:
          description: Adds a `text` to each action and event.
          type: [boolean, 'null']
        view: {$ref: '#/components/schemas/RomansGoHomeSeatAndTable'}
        seed:
          description: Where it may be left out, one is drawn.
          if:
            anyOf:
            - {type: string, minLength: 1, maxLength: 256}
            - {type: integer, minimum: 0, maximum: 9007199254740991}
            - {type: 'null'}
          else:
            not: {}
        known:
          description: Cards that every sample has in a seat's hand. A seat's entries add up.
          maxLength: 200
          type: [array, 'null']
          items: {$ref: '#/components/schemas/RomansGoHomeKnownHand'}
        count:
          description: How many `states` to deal.
          type: [integer, 'null']
          minimum: 1
          maximum: 100
      required: [view]
      additionalProperties: false
    RomansGoHomeSeatAndTable:
      description: A view. Its other fields are ignored.
      type: object
      properties:
        seat:
          type: [integer, 'null']
          minimum: 0
          maximum: 3
        table: {$ref: '#/components/schemas/RomansGoHomeTable'}
      required: [table]
    RomansGoHomeKnownHand:
      type: object
      properties:
        seat: {type: integer, minimum: 0, maximum: 3}
        hand:
          description: Some or all of its cards. A card named twice is there twice.
          type: [array, 'null']
          items: {$ref: '#/components/schemas/RomansGoHomeCard'}
          maxItems: 200
      required: [seat]
      additionalProperties: false
    RomansGoHomePlayoutsRequest:
      type: object
      properties:
        language:
          description: 'Of all that players read: `de`, `en`. By default `en`. Case and region are free, as in `de-CH`.'
          type: [string, 'null']
        names:
          description: The players' names by seat. A null keeps "seat 2".
          type: [array, 'null']
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
          maxItems: 4
        describe:
          description: Adds a `text` to each action and event.
          type: [boolean, 'null']
        view: {$ref: '#/components/schemas/RomansGoHomePlayerSeatAndTable'}
        seed:
          description: Where it may be left out, one is drawn.
          if:
            anyOf:
            - {type: string, minLength: 1, maxLength: 256}
            - {type: integer, minimum: 0, maximum: 9007199254740991}
            - {type: 'null'}
          else:
            not: {}
        known:
          description: Cards that every sample has in a seat's hand. A seat's entries add up.
          maxLength: 200
          type: [array, 'null']
          items: {$ref: '#/components/schemas/RomansGoHomeKnownHand'}
        actions:
          description: Actions of the view's seat. By default its legal ones.
          type: [array, 'null']
          items: {$ref: '#/components/schemas/RomansGoHomeAction'}
        count:
          description: The most games for each action. By default 100.
          type: [integer, 'null']
          minimum: 1
          maximum: 9007199254740991
          format: int64
        level:
          description: Who plays on, in all seats. By default `random`.
          anyOf:
          - {$ref: '#/components/schemas/RomansGoHomePlayoutsLevel'}
          - {type: 'null'}
      required: [view]
      additionalProperties: false
    RomansGoHomePlayerSeatAndTable:
      description: A player's view. Its other fields are ignored.
      type: object
      properties:
        seat: {type: integer, minimum: 0, maximum: 3}
        table: {$ref: '#/components/schemas/RomansGoHomeTable'}
      required: [seat, table]
    RomansGoHomePlayoutsLevel:
      type: string
      enum: [random, greedy, search]
      x-enum-varnames: [ROMANS_GO_HOME_PLAYOUTS_LEVEL_RANDOM, ROMANS_GO_HOME_PLAYOUTS_LEVEL_GREEDY, ROMANS_GO_HOME_PLAYOUTS_LEVEL_SEARCH]
    RomansGoHomePlayoutsReply:
      type: object
      properties:
        results:
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeProspect'}
      required: [results]
      additionalProperties: true
    RomansGoHomeProspect:
      description: How an action fared for its seat. A win that is shared counts as a win.
      type: object
      properties:
        action: {$ref: '#/components/schemas/RomansGoHomeAction'}
        played: {type: integer}
        wins: {type: integer}
        mean_points: {type: number}
      required: [action, played, wins, mean_points]
      additionalProperties: true
    RomansGoHomeAutoplayRequest:
      type: object
      properties:
        state: {$ref: '#/components/schemas/RomansGoHomeState'}
        packed: {type: string, description: 'The state as one string, in place of `state`.'}
        snapshot: {type: string, description: An id in place of `state`.}
        language:
          description: 'Of all that players read: `de`, `en`. By default `en`. Case and region are free, as in `de-CH`.'
          type: [string, 'null']
        names:
          description: The players' names by seat. A null keeps "seat 2".
          type: [array, 'null']
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
          maxItems: 4
        describe:
          description: Adds a `text` to each action and event.
          type: [boolean, 'null']
        hints:
          description: Adds `hints` to each player's view, or without views as a part.
          type: [boolean, 'null']
        include:
          description: Replaces the default parts of the reply, unless it is empty.
          type: [array, 'null']
          maxItems: 32
          items:
            type: string
            enum: [state, status, legal_actions, scores, projected_scores, events, views, hints, snapshot, packed, actions]
        seats:
          type: array
          maxItems: 32
          description: The seats that the bot plays.
          items: {type: integer, minimum: 0, maximum: 3}
        level:
          description: By default `greedy`.
          anyOf:
          - {$ref: '#/components/schemas/RomansGoHomeAutoplayLevel'}
          - {type: 'null'}
        seed:
          description: Where it may be left out, one is drawn.
          if:
            anyOf:
            - {type: string, minLength: 1, maxLength: 256}
            - {type: integer, minimum: 0, maximum: 9007199254740991}
            - {type: 'null'}
          else:
            not: {}
        limit:
          description: The most actions to play.
          type: [integer, 'null']
          minimum: 1
          maximum: 9007199254740991
          format: int64
      required: [seats]
      additionalProperties: false
      description: Send `state`, `packed` or `snapshot`.
      if:
        oneOf:
        - required: [state]
          properties:
            state: {}
        - required: [packed]
          properties:
            packed: {}
        - required: [snapshot]
          properties:
            snapshot: {}
      else:
        not: {}
    RomansGoHomeAutoplayLevel:
      type: string
      enum: [random, greedy, search]
      x-enum-varnames: [ROMANS_GO_HOME_AUTOPLAY_LEVEL_RANDOM, ROMANS_GO_HOME_AUTOPLAY_LEVEL_GREEDY, ROMANS_GO_HOME_AUTOPLAY_LEVEL_SEARCH]
    RomansGoHomeAutoplayReply:
      type: object
      properties:
        setup: {$ref: '#/components/schemas/RomansGoHomeSetup'}
        state: {$ref: '#/components/schemas/RomansGoHomeState'}
        packed: {type: string, description: The state as one string. It holds every secret too.}
        snapshot: {type: string, description: A secret id that stands in for the state.}
        expires_in: {type: integer, description: Seconds from its last use.}
        status: {$ref: '#/components/schemas/RomansGoHomeStatus'}
        legal_actions:
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeAction'}
        scores:
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeScore'}
        projected_scores:
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeScore'}
        events:
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeEvent'}
        views: {$ref: '#/components/schemas/RomansGoHomeViews'}
        hints:
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeHints'}
          description: For each seat that is to act.
        actions:
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeAction'}
      required: [actions]
      additionalProperties: true
    RomansGoHomeBattleRequest:
      type: object
      properties:
        clans:
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeBattleClan'}
          maxItems: 4
          minItems: 2
        options:
          description: A game's options. Only `powers` and `neutrals` bear on a battle.
          anyOf:
          - {$ref: '#/components/schemas/RomansGoHomeOptions'}
          - {type: 'null'}
        position:
          description: Which of the round's battles it is. Late ones leave powers no use. By default `0`.
          type: [integer, 'null']
          minimum: 0
          maximum: 5
        language:
          description: 'Of all that players read: `de`, `en`. By default `en`. Case and region are free, as in `de-CH`.'
          type: [string, 'null']
        names:
          description: The players' names by seat. A null keeps "seat 2".
          type: [array, 'null']
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
          maxItems: 4
        describe:
          description: Adds a `text` to each action and event.
          type: [boolean, 'null']
      required: [clans]
      additionalProperties: false
    RomansGoHomeBattleClan:
      description: A clan's face-up cards.
      type: object
      properties:
        fresh: {description: The card that it has just turned up., $ref: '#/components/schemas/RomansGoHomeCard'}
        older:
          description: Its cards that stayed from earlier battles.
          type: [array, 'null']
          items: {$ref: '#/components/schemas/RomansGoHomeCard'}
          maxItems: 200
      required: [fresh]
      additionalProperties: false
    RomansGoHomeBattleAnswer:
      description: One outcome, or one for each answer of a queen who is asked, with her `skip` last.
      type: object
      properties:
        outcomes:
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeBattleOutcome'}
      required: [outcomes]
      additionalProperties: true
    RomansGoHomeBattleOutcome:
      description: How the battle ends after this `seduction`, or none. `captor` is null if nobody wins it.
      type: object
      properties:
        seduction:
          anyOf:
          - {$ref: '#/components/schemas/RomansGoHomeSeduction'}
          - {type: 'null'}
        totals:
          type: array
          items: {type: integer}
        captor:
          type: [integer, 'null']
          minimum: 0
          maximum: 3
        events:
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeBattleAnswerEvent'}
      required: [seduction, totals, captor, events]
      additionalProperties: true
    RomansGoHomeBattleAnswerEvent:
      anyOf:
      - {$ref: '#/components/schemas/RomansGoHomeBattleAnswerKnownEvent'}
      - {$ref: '#/components/schemas/RomansGoHomeBattleAnswerUnknownEvent'}
      x-typescript-tag:
        oneOf:
        - {$ref: '#/components/schemas/RomansGoHomeBattleAnswerUnknownEvent'}
        discriminator:
          propertyName: type
          mapping: {unknown: '#/components/schemas/RomansGoHomeBattleAnswerUnknownEvent'}
    RomansGoHomeBattleAnswerKnownEvent:
      oneOf:
      - {$ref: '#/components/schemas/RomansGoHomeCardRevealedEvent'}
      - {$ref: '#/components/schemas/RomansGoHomeChariotsCollidedEvent'}
      - {$ref: '#/components/schemas/RomansGoHomeCardSeducedEvent'}
      - {$ref: '#/components/schemas/RomansGoHomeCollectorActedEvent'}
      - {$ref: '#/components/schemas/RomansGoHomeTotalsCountedEvent'}
      - {$ref: '#/components/schemas/RomansGoHomeBattleTiedEvent'}
      - {$ref: '#/components/schemas/RomansGoHomeBattleWonEvent'}
      - {$ref: '#/components/schemas/RomansGoHomeCardStayedEvent'}
      - {$ref: '#/components/schemas/RomansGoHomeCardsDiscardedEvent'}
      - {$ref: '#/components/schemas/RomansGoHomePowerDueEvent'}
      discriminator:
        propertyName: type
        mapping: {card_revealed: '#/components/schemas/RomansGoHomeCardRevealedEvent', chariots_collided: '#/components/schemas/RomansGoHomeChariotsCollidedEvent',
          card_seduced: '#/components/schemas/RomansGoHomeCardSeducedEvent', collector_acted: '#/components/schemas/RomansGoHomeCollectorActedEvent',
          totals_counted: '#/components/schemas/RomansGoHomeTotalsCountedEvent', battle_tied: '#/components/schemas/RomansGoHomeBattleTiedEvent',
          battle_won: '#/components/schemas/RomansGoHomeBattleWonEvent', card_stayed: '#/components/schemas/RomansGoHomeCardStayedEvent',
          cards_discarded: '#/components/schemas/RomansGoHomeCardsDiscardedEvent', power_due: '#/components/schemas/RomansGoHomePowerDueEvent'}
    RomansGoHomePowerDueEvent:
      description: A power leaves a seat a choice, which does not change who wins.
      type: object
      properties:
        type:
          type: string
          enum: [power_due]
          pattern: ^power_due$
        seat: {type: integer, minimum: 0, maximum: 3}
        decision: {$ref: '#/components/schemas/RomansGoHomeDecision'}
        text: {type: string, description: If `describe` was sent.}
      required: [type, seat, decision]
      additionalProperties: true
    RomansGoHomeBattleAnswerUnknownEvent:
      description: An event of a type that a later release added. Skip it, or show its `text`. It may have any field, such
        as those of the known events.
      type: object
      properties:
        type:
          type: string
          not:
            enum: [card_revealed, chariots_collided, card_seduced, collector_acted, totals_counted, battle_tied, battle_won,
              card_stayed, cards_discarded, power_due]
        seat: {}
        card: {}
        face_up: {}
        text: {type: string}
        seats: {}
        target: {}
        strength: {}
        totals: {}
        idle: {}
        total: {}
        archers: {}
        idle_archers: {}
        cause: {}
        cards: {}
        decision: {}
      required: [type]
      additionalProperties: true
    RomansGoHomeComposeRequest:
      type: object
      properties:
        language:
          description: 'Of all that players read: `de`, `en`. By default `en`. Case and region are free, as in `de-CH`.'
          type: [string, 'null']
        names:
          description: The players' names by seat. A null keeps "seat 2".
          type: [array, 'null']
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
          maxItems: 4
        describe:
          description: Adds a `text` to each action and event.
          type: [boolean, 'null']
        hints:
          description: Adds `hints` to each player's view, or without views as a part.
          type: [boolean, 'null']
        include:
          description: Replaces the default parts of the reply, unless it is empty.
          type: [array, 'null']
          maxItems: 32
          items:
            type: string
            enum: [state, status, legal_actions, scores, projected_scores, events, views, hints, snapshot, packed]
        players: {type: integer, minimum: 1, maximum: 4}
        given: {$ref: '#/components/schemas/RomansGoHomeGiven'}
        seed:
          description: Where it may be left out, one is drawn.
          if:
            anyOf:
            - {type: string, minLength: 1, maxLength: 256}
            - {type: integer, minimum: 0, maximum: 9007199254740991}
            - {type: 'null'}
          else:
            not: {}
        options:
          anyOf:
          - {$ref: '#/components/schemas/RomansGoHomeOptions'}
          - {type: 'null'}
      required: [given, players]
      additionalProperties: false
    RomansGoHomeGiven:
      description: The start of a round. What is left out or null is filled in; a list is complete.
      type: object
      properties:
        round:
          description: By default the first that allows the clans' forts.
          type: [integer, 'null']
          minimum: 1
          maximum: 3
        wall:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/RomansGoHomeFort'}
          maxItems: 200
        clans:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/RomansGoHomeGivenClan'}
          maxItems: 8
      additionalProperties: false
    RomansGoHomeGivenClan:
      type: object
      properties:
        forts:
          description: Those captured. By default none.
          type: [array, 'null']
          items: {type: integer, minimum: -99, maximum: 99}
          maxItems: 200
        hand:
          description: A player's seven cards.
          type: [array, 'null']
          items: {$ref: '#/components/schemas/RomansGoHomeCard'}
          maxItems: 200
      additionalProperties: false
    RomansGoHomeCreateMatchRequest:
      type: object
      properties:
        language:
          description: 'Of all that players read: `de`, `en`. By default `en`. Case and region are free, as in `de-CH`.'
          type: [string, 'null']
        names:
          description: By seat, for the seats that have no name of their own.
          type: [array, 'null']
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
          maxItems: 4
        describe:
          description: Adds a `text` to each action and event.
          type: [boolean, 'null']
        hints:
          description: Adds `hints` to each player's view, or without views as a part.
          type: [boolean, 'null']
        after:
          description: A `version`. The view has the events since then, or with 0 all of them.
          type: [integer, 'null']
          minimum: 0
          maximum: 9007199254740991
          format: int64
        seats:
          type: array
          minItems: 1
          maxItems: 4
          description: '`person` or a bot''s level for each player. At least one is `person`.'
          items:
            type: string
            enum: [person, random, greedy, search]
        options:
          anyOf:
          - {$ref: '#/components/schemas/RomansGoHomeOptions'}
          - {type: 'null'}
        title:
          description: For all who have the id.
          type: [string, 'null']
          minLength: 1
          maxLength: 100
        move_seconds:
          description: A seat that is asked, and silent for so long, goes to a bot.
          type: [integer, 'null']
          minimum: 5
          maximum: 2592000
        clock:
          description: 'Whether `move_seconds` is for each `action`, as by default, or for a `turn`: all of a seat''s actions
            until it is no longer asked.'
          anyOf:
          - {$ref: '#/components/schemas/RomansGoHomeCreateMatchClock'}
          - {type: 'null'}
        random_seats:
          description: Draws each bot's and person's seat by lot.
          type: [boolean, 'null']
      required: [seats]
      additionalProperties: false
    RomansGoHomeCreateMatchClock:
      type: string
      enum: [action, turn]
      x-enum-varnames: [ROMANS_GO_HOME_CREATE_MATCH_CLOCK_ACTION, ROMANS_GO_HOME_CREATE_MATCH_CLOCK_TURN]
    RomansGoHomeMatchReply:
      description: 'A match as the caller may see it. `seat` and `step` are null for a spectator, `view` until the start,
        and `result` until the end. The view''s events follow the version `events_after`: if that is 0, they replace all that
        the caller has. `can_replace` has the seats that the caller may replace now. `rematch` is the next match''s id, and
        a match that is one is `reserved` for its players. `expires_at` is null for never.'
      type: object
      properties:
        match: {type: string}
        version: {type: integer}
        seat:
          type: [integer, 'null']
          minimum: 0
          maximum: 3
        step:
          type: [integer, 'null']
        can_undo: {type: boolean}
        can_replace:
          type: array
          items: {type: integer, minimum: 0, maximum: 3}
        events_after:
          type: [integer, 'null']
        view:
          anyOf:
          - {$ref: '#/components/schemas/RomansGoHomeView'}
          - {type: 'null'}
        result:
          anyOf:
          - {$ref: '#/components/schemas/RomansGoHomeMatchResult'}
          - {type: 'null'}
        rematch:
          type: [string, 'null']
        title:
          type: [string, 'null']
        options: {$ref: '#/components/schemas/RomansGoHomeSettings'}
        move_seconds:
          type: [integer, 'null']
        clock:
          type: string
          enum: [action, turn]
        random_seats: {type: boolean}
        reserved: {type: boolean}
        seats:
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeMatchSeat'}
        created_at: {type: string, format: date-time}
        changed_at: {type: string, format: date-time}
        expires_at:
          type: [string, 'null']
          format: date-time
      required: [match, version, seat, step, can_undo, can_replace, events_after, view, result, rematch, title, options, move_seconds,
        clock, random_seats, reserved, seats, created_at, changed_at, expires_at]
      additionalProperties: true
    RomansGoHomeMatchSeat:
      description: Who plays a seat. `seconds_left` is null unless a person is asked, with a clock running. `bot_actions`
        counts those of its actions that a bot made, and `abandon` is whether it has asked for that.
      type: object
      properties:
        seat: {type: integer, minimum: 0, maximum: 3}
        player:
          type: string
          enum: [open, person, random, greedy, search]
        name:
          type: [string, 'null']
        seconds_left:
          type: [integer, 'null']
        resigned: {type: boolean}
        bot_actions: {type: integer}
        abandon: {type: boolean}
      required: [seat, player, name, seconds_left, resigned, bot_actions, abandon]
      additionalProperties: true
    RomansGoHomeJoinMatchRequest:
      type: object
      properties:
        language:
          description: 'Of all that players read: `de`, `en`. By default `en`. Case and region are free, as in `de-CH`.'
          type: [string, 'null']
        names:
          description: By seat, for the seats that have no name of their own.
          type: [array, 'null']
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
          maxItems: 4
        describe:
          description: Adds a `text` to each action and event.
          type: [boolean, 'null']
        hints:
          description: Adds `hints` to each player's view, or without views as a part.
          type: [boolean, 'null']
        after:
          description: A `version`. The view has the events since then, or with 0 all of them.
          type: [integer, 'null']
          minimum: 0
          maximum: 9007199254740991
          format: int64
        name:
          description: What the others see. One that looks like another seat's gets a number.
          type: [string, 'null']
          minLength: 1
          maxLength: 40
        seat:
          description: An open seat. By default the first.
          type: [integer, 'null']
          minimum: 0
          maximum: 3
        token:
          description: A random secret of the client's, which makes this request safe to repeat.
          type: [string, 'null']
          pattern: ^[A-Za-z0-9._~-]{20,128}$
      additionalProperties: false
    RomansGoHomeJoinReply:
      description: The match, and the token that is the seat from now on.
      type: object
      properties:
        match: {type: string}
        version: {type: integer}
        seat:
          type: [integer, 'null']
          minimum: 0
          maximum: 3
        step:
          type: [integer, 'null']
        can_undo: {type: boolean}
        can_replace:
          type: array
          items: {type: integer, minimum: 0, maximum: 3}
        events_after:
          type: [integer, 'null']
        view:
          anyOf:
          - {$ref: '#/components/schemas/RomansGoHomeView'}
          - {type: 'null'}
        result:
          anyOf:
          - {$ref: '#/components/schemas/RomansGoHomeMatchResult'}
          - {type: 'null'}
        rematch:
          type: [string, 'null']
        title:
          type: [string, 'null']
        options: {$ref: '#/components/schemas/RomansGoHomeSettings'}
        move_seconds:
          type: [integer, 'null']
        clock:
          type: string
          enum: [action, turn]
        random_seats: {type: boolean}
        reserved: {type: boolean}
        seats:
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeMatchSeat'}
        created_at: {type: string, format: date-time}
        changed_at: {type: string, format: date-time}
        expires_at:
          type: [string, 'null']
          format: date-time
        token: {type: string}
      required: [match, version, seat, step, can_undo, can_replace, events_after, view, result, rematch, title, options, move_seconds,
        clock, random_seats, reserved, seats, created_at, changed_at, expires_at, token]
      additionalProperties: true
    RomansGoHomeActInMatchRequest:
      type: object
      properties:
        language:
          description: 'Of all that players read: `de`, `en`. By default `en`. Case and region are free, as in `de-CH`.'
          type: [string, 'null']
        names:
          description: By seat, for the seats that have no name of their own.
          type: [array, 'null']
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
          maxItems: 4
        describe:
          description: Adds a `text` to each action and event.
          type: [boolean, 'null']
        hints:
          description: Adds `hints` to each player's view, or without views as a part.
          type: [boolean, 'null']
        after:
          description: A `version`. The view has the events since then, or with 0 all of them.
          type: [integer, 'null']
          minimum: 0
          maximum: 9007199254740991
          format: int64
        step: {type: integer, minimum: 0, maximum: 9007199254740991, description: The `step` of the last reply that the caller
            saw., format: int64}
        action: {$ref: '#/components/schemas/RomansGoHomeAction'}
      required: [action, step]
      additionalProperties: false
    RomansGoHomeUndoInMatchRequest:
      type: object
      properties:
        language:
          description: 'Of all that players read: `de`, `en`. By default `en`. Case and region are free, as in `de-CH`.'
          type: [string, 'null']
        names:
          description: By seat, for the seats that have no name of their own.
          type: [array, 'null']
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
          maxItems: 4
        describe:
          description: Adds a `text` to each action and event.
          type: [boolean, 'null']
        hints:
          description: Adds `hints` to each player's view, or without views as a part.
          type: [boolean, 'null']
        after:
          description: A `version`. The view has the events since then, or with 0 all of them.
          type: [integer, 'null']
          minimum: 0
          maximum: 9007199254740991
          format: int64
        step: {type: integer, minimum: 0, maximum: 9007199254740991, description: The `step` of the last reply that the caller
            saw., format: int64}
      required: [step]
      additionalProperties: false
    RomansGoHomeStartMatchRequest:
      type: object
      properties:
        language:
          description: 'Of all that players read: `de`, `en`. By default `en`. Case and region are free, as in `de-CH`.'
          type: [string, 'null']
        names:
          description: By seat, for the seats that have no name of their own.
          type: [array, 'null']
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
          maxItems: 4
        describe:
          description: Adds a `text` to each action and event.
          type: [boolean, 'null']
        hints:
          description: Adds `hints` to each player's view, or without views as a part.
          type: [boolean, 'null']
        after:
          description: A `version`. The view has the events since then, or with 0 all of them.
          type: [integer, 'null']
          minimum: 0
          maximum: 9007199254740991
          format: int64
        level:
          description: By default `greedy`, or `random` if the game cannot be sampled.
          anyOf:
          - {$ref: '#/components/schemas/RomansGoHomeStartMatchLevel'}
          - {type: 'null'}
      additionalProperties: false
    RomansGoHomeStartMatchLevel:
      type: string
      enum: [random, greedy, search]
      x-enum-varnames: [ROMANS_GO_HOME_START_MATCH_LEVEL_RANDOM, ROMANS_GO_HOME_START_MATCH_LEVEL_GREEDY, ROMANS_GO_HOME_START_MATCH_LEVEL_SEARCH]
    RomansGoHomeLeaveMatchRequest:
      type: object
      properties:
        language:
          description: 'Of all that players read: `de`, `en`. By default `en`. Case and region are free, as in `de-CH`.'
          type: [string, 'null']
        names:
          description: By seat, for the seats that have no name of their own.
          type: [array, 'null']
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
          maxItems: 4
        describe:
          description: Adds a `text` to each action and event.
          type: [boolean, 'null']
        hints:
          description: Adds `hints` to each player's view, or without views as a part.
          type: [boolean, 'null']
        after:
          description: A `version`. The view has the events since then, or with 0 all of them.
          type: [integer, 'null']
          minimum: 0
          maximum: 9007199254740991
          format: int64
        level:
          description: By default `greedy`, or `random` if the game cannot be sampled.
          anyOf:
          - {$ref: '#/components/schemas/RomansGoHomeLeaveMatchLevel'}
          - {type: 'null'}
      additionalProperties: false
    RomansGoHomeLeaveMatchLevel:
      type: string
      enum: [random, greedy, search]
      x-enum-varnames: [ROMANS_GO_HOME_LEAVE_MATCH_LEVEL_RANDOM, ROMANS_GO_HOME_LEAVE_MATCH_LEVEL_GREEDY, ROMANS_GO_HOME_LEAVE_MATCH_LEVEL_SEARCH]
    RomansGoHomeReplaceInMatchRequest:
      type: object
      properties:
        language:
          description: 'Of all that players read: `de`, `en`. By default `en`. Case and region are free, as in `de-CH`.'
          type: [string, 'null']
        names:
          description: By seat, for the seats that have no name of their own.
          type: [array, 'null']
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
          maxItems: 4
        describe:
          description: Adds a `text` to each action and event.
          type: [boolean, 'null']
        hints:
          description: Adds `hints` to each player's view, or without views as a part.
          type: [boolean, 'null']
        after:
          description: A `version`. The view has the events since then, or with 0 all of them.
          type: [integer, 'null']
          minimum: 0
          maximum: 9007199254740991
          format: int64
        seat: {type: integer, description: The silent player's., minimum: 0, maximum: 3}
      required: [seat]
      additionalProperties: false
    RomansGoHomeResignMatchRequest:
      type: object
      properties:
        language:
          description: 'Of all that players read: `de`, `en`. By default `en`. Case and region are free, as in `de-CH`.'
          type: [string, 'null']
        names:
          description: By seat, for the seats that have no name of their own.
          type: [array, 'null']
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
          maxItems: 4
        describe:
          description: Adds a `text` to each action and event.
          type: [boolean, 'null']
        hints:
          description: Adds `hints` to each player's view, or without views as a part.
          type: [boolean, 'null']
        after:
          description: A `version`. The view has the events since then, or with 0 all of them.
          type: [integer, 'null']
          minimum: 0
          maximum: 9007199254740991
          format: int64
      additionalProperties: false
    RomansGoHomeAbandonMatchRequest:
      type: object
      properties:
        language:
          description: 'Of all that players read: `de`, `en`. By default `en`. Case and region are free, as in `de-CH`.'
          type: [string, 'null']
        names:
          description: By seat, for the seats that have no name of their own.
          type: [array, 'null']
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
          maxItems: 4
        describe:
          description: Adds a `text` to each action and event.
          type: [boolean, 'null']
        hints:
          description: Adds `hints` to each player's view, or without views as a part.
          type: [boolean, 'null']
        after:
          description: A `version`. The view has the events since then, or with 0 all of them.
          type: [integer, 'null']
          minimum: 0
          maximum: 9007199254740991
          format: int64
        agree:
          description: False takes the request back.
          type: [boolean, 'null']
      additionalProperties: false
    RomansGoHomeRematchRequest:
      type: object
      properties:
        language:
          description: 'Of all that players read: `de`, `en`. By default `en`. Case and region are free, as in `de-CH`.'
          type: [string, 'null']
        names:
          description: By seat, for the seats that have no name of their own.
          type: [array, 'null']
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
          maxItems: 4
        describe:
          description: Adds a `text` to each action and event.
          type: [boolean, 'null']
        hints:
          description: Adds `hints` to each player's view, or without views as a part.
          type: [boolean, 'null']
        after:
          description: A `version`. The view has the events since then, or with 0 all of them.
          type: [integer, 'null']
          minimum: 0
          maximum: 9007199254740991
          format: int64
      additionalProperties: false
    RomansGoHomeMatchRecord:
      description: A finished game with all its secrets, as `replay` takes it. `bot_actions` has the indexes of the `actions`
        that a bot made.
      type: object
      properties:
        players: {type: integer}
        seed: {type: string}
        options: {$ref: '#/components/schemas/RomansGoHomeSettings'}
        actions:
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeAction'}
        names:
          type: array
          items:
            type: [string, 'null']
        result: {$ref: '#/components/schemas/RomansGoHomeMatchResult'}
        bot_actions:
          type: array
          items: {type: integer}
      required: [players, seed, options, actions, names, result, bot_actions]
      additionalProperties: true
    RomansGoHomeGame:
      description: '`options` has a JSON Schema for each option, and `default_options` their values by the number of players.
        `decisions` has the types of action that answer each. For each kind of id, `labels` has what players call each one,
        and `meanings` what it does, where there is something to say. `languages` has the name of each language, by its tag.
        `has_secrets` is whether a seat ever sees or does what another must not. `table_fields` describes the fields of a
        view''s table, by paths such as `bid.count`, and `action_fields` those of each type of action.'
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        author: {type: string}
        players:
          type: array
          items: {type: integer}
        description: {type: string}
        has_secrets: {type: boolean}
        table_fields:
          type: object
          additionalProperties: {$ref: '#/components/schemas/RomansGoHomeFieldShape'}
        action_fields:
          type: object
          additionalProperties:
            type: object
            additionalProperties: {$ref: '#/components/schemas/RomansGoHomeFieldShape'}
        options:
          type: object
          additionalProperties: {type: object, additionalProperties: true}
        default_options:
          type: object
          additionalProperties: {$ref: '#/components/schemas/RomansGoHomeSettings'}
        decisions:
          type: object
          additionalProperties:
            type: array
            items: {type: string}
        score_categories:
          type: array
          items: {type: string}
        components: {$ref: '#/components/schemas/RomansGoHomeComponents'}
        labels:
          type: object
          additionalProperties:
            type: object
            additionalProperties: {type: string}
        meanings:
          type: object
          additionalProperties:
            type: object
            additionalProperties: {type: string}
        languages:
          type: object
          additionalProperties: {type: string}
      required: [id, name, author, players, description, has_secrets, table_fields, action_fields, options, default_options,
        decisions, score_categories, components, labels, meanings, languages]
      additionalProperties: true
    RomansGoHomeFieldShape:
      description: '`per_seat`: it is a list with an entry for each seat. `own`: it is the viewer''s part of what each seat
        keeps secret. `counts`: it is the number of pieces in that hidden field. `fixed`: its lists always have the same length.
        The rest is about the values within any lists: each is a `seat`, free `text`, one of the `pieces`, or a number from
        `least` to `most`.'
      type: object
      properties:
        per_seat: {type: boolean, default: false}
        own: {type: boolean, default: false}
        counts:
          default: null
          type: [string, 'null']
        fixed: {type: boolean, default: false}
        seat: {type: boolean, default: false}
        text: {type: boolean, default: false}
        pieces:
          anyOf:
          - {$ref: '#/components/schemas/RomansGoHomeFieldShapePieces'}
          - {type: 'null'}
          default: null
        least:
          default: null
          type: [integer, 'null']
        most:
          default: null
          type: [integer, 'null']
      additionalProperties: true
    RomansGoHomeFieldShapePieces:
      type: string
      enum: [cards, dice]
      x-enum-varnames: [ROMANS_GO_HOME_FIELD_SHAPE_PIECES_CARDS, ROMANS_GO_HOME_FIELD_SHAPE_PIECES_DICE]
    RomansGoHomeComponents:
      description: Every count, value and id. `forts` is the default deck. `idle_when_older` has, for each value of the option
        `powers`, the cards whose power is idle after their own battle, and why.
      type: object
      properties:
        cards:
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeCardFace'}
        forts:
          type: array
          items: {type: integer}
        rounds: {type: integer}
        positions: {type: integer}
        cards_drawn: {type: integer}
        legion_forts_to_win: {type: integer}
        idle_when_older:
          type: object
          additionalProperties:
            type: object
            additionalProperties:
              type: string
              if: {$ref: '#/components/schemas/RomansGoHomeIdleCause'}
              else:
                not: {}
      required: [cards, forts, rounds, positions, cards_drawn, legion_forts_to_win, idle_when_older]
      additionalProperties: true
    RomansGoHomeCardFace:
      type: object
      properties:
        id: {$ref: '#/components/schemas/RomansGoHomeCard'}
        german_name: {type: string}
        english_name: {type: string}
        strength: {type: integer}
        copies: {type: integer}
        power: {type: string}
      required: [id, german_name, english_name, strength, copies, power]
      additionalProperties: true
    RomansGoHomeRuleList:
      description: Every rule that a refusal or an impossible state can name.
      type: object
      properties:
        rules:
          type: array
          items: {$ref: '#/components/schemas/RomansGoHomeRuleWording'}
      required: [rules]
      additionalProperties: true
    RomansGoHomeRuleWording:
      description: '`params` has a JSON Schema for each parameter of this rule''s refusals.'
      type: object
      properties:
        id: {type: string}
        wording: {type: string}
        params:
          type: object
          additionalProperties: {type: object, additionalProperties: true}
      required: [id, wording, params]
      additionalProperties: true
    GameList:
      type: object
      properties:
        games:
          type: array
          items: {$ref: '#/components/schemas/GameSummary'}
      required: [games]
      additionalProperties: true
    GameSummary:
      description: '`players` lists the numbers of players that the game takes.'
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        author: {type: string}
        players:
          type: array
          items: {type: integer}
      required: [id, name, author, players]
      additionalProperties: true
    PollMatchesRequest:
      type: object
      properties:
        matches:
          type: array
          minItems: 1
          maxItems: 200
          items: {$ref: '#/components/schemas/PollEntry'}
        wait:
          description: Seconds for which to hold the request until a `version` is past its `after`.
          type: [number, 'null']
          minimum: 0.0
          maximum: 25.0
        language:
          description: 'Of all that players read: `de`, `en`. By default `en`. Case and region are free, as in `de-CH`.'
          type: [string, 'null']
      required: [matches]
      additionalProperties: false
    PollEntry:
      type: object
      properties:
        game: {type: string}
        match: {type: string}
        token:
          description: Without one, the caller is a spectator.
          type: [string, 'null']
        after:
          description: The last `version` that was seen.
          type: [integer, 'null']
          minimum: 0
          maximum: 9007199254740991
          format: int64
      required: [game, match]
      additionalProperties: false
    PollReply:
      type: object
      properties:
        matches:
          type: array
          items: {$ref: '#/components/schemas/MatchSummary'}
      required: [matches]
      additionalProperties: true
    MatchSummary:
      description: A match without its view. `to_act` has the seats that are asked.
      type: object
      properties:
        game: {type: string}
        match: {type: string}
        version: {type: integer}
        seat:
          type: [integer, 'null']
          minimum: 0
          maximum: 9
        your_turn: {type: boolean}
        to_act:
          type: array
          items: {type: integer, minimum: 0, maximum: 9}
        started: {type: boolean}
        result:
          anyOf:
          - {$ref: '#/components/schemas/MatchResult'}
          - {type: 'null'}
        rematch:
          type: [string, 'null']
        title:
          type: [string, 'null']
        changed_at: {type: string, format: date-time}
        seats:
          type: array
          items: {$ref: '#/components/schemas/MatchSeat'}
        problem: {$ref: '#/components/schemas/Problem'}
      required: [game, match]
      additionalProperties: true
    MatchResult:
      description: How a match ended. There may be no winner.
      type: object
      properties:
        ended_by:
          type: string
          enum: [agreement, resignation, rules]
        winners:
          type: array
          items: {type: integer, minimum: 0, maximum: 9}
      required: [ended_by, winners]
      additionalProperties: true
    MatchSeat:
      description: Who plays a seat. `seconds_left` is null unless a person is asked, with a clock running. `bot_actions`
        counts those of its actions that a bot made, and `abandon` is whether it has asked for that.
      type: object
      properties:
        seat: {type: integer, minimum: 0, maximum: 9}
        player:
          type: string
          enum: [open, person, random, greedy, search]
        name:
          type: [string, 'null']
        seconds_left:
          type: [integer, 'null']
        resigned: {type: boolean}
        bot_actions: {type: integer}
        abandon: {type: boolean}
      required: [seat, player, name, seconds_left, resigned, bot_actions, abandon]
      additionalProperties: true
    Health:
      type: object
      properties:
        status:
          type: string
          enum: [ok]
      required: [status]
      additionalProperties: true
    Readiness:
      description: '`degraded` means that snapshots or matches fail, while requests that carry a state still succeed. `store`
        is the one for snapshots. `matches` is left out where they are off.'
      type: object
      properties:
        status:
          type: string
          enum: [degraded, ok]
        store: {$ref: '#/components/schemas/StoreCondition'}
        matches: {$ref: '#/components/schemas/MatchesCondition'}
      required: [status, store]
      additionalProperties: true
    StoreCondition:
      type: object
      properties:
        kind: {type: string}
        available: {type: boolean}
        detail:
          type: [string, 'null']
      required: [kind, available, detail]
      additionalProperties: true
    MatchesCondition:
      description: While it is `full`, new matches are refused, and those under way go on. It is `nearly_full` from 80%.
      type: object
      properties:
        kind: {type: string}
        available: {type: boolean}
        detail:
          type: [string, 'null']
        full: {type: boolean}
        nearly_full: {type: boolean}
      required: [kind, available, detail, full, nearly_full]
      additionalProperties: true
  examples:
    TrajanNewReply:
      value:
        setup:
          players: 4
          seed: ostia
          options: {lap_length: 21, quick_setup: false}
        state:
          game: trajan
          format: 1
          options: {lap_length: 21, quick_setup: false}
          quarter: 1
          time: 0
          turn: 0
          pending:
          - {decision: fill_tray, tray: null}
          lifted: []
          extra_spent: false
          demands: []
          forum: [bread, extra_military, extra_trajan, extra_trajan, extra_trajan, games, games, games, games, religion, religion,
            religion, senate_3, senate_4, wild_demand]
          provinces:
            alpes:
              tile: bread
              legionnaires: []
            raetia:
              tile: bread
              legionnaires: []
            noricum:
              tile: bread
              legionnaires: []
            narbonensis:
              tile: wild_demand
              legionnaires: []
            lugudunensis:
              tile: wild_construction
              legionnaires: []
            belgica:
              tile: wild_extra
              legionnaires: []
            germania_superior:
              tile: bread
              legionnaires: []
            aquitania:
              tile: religion
              legionnaires: []
            britannia:
              tile: wild_extra
              legionnaires: []
            germania_inferior:
              tile: extra_seaport
              legionnaires: []
          sites:
          - - tile: door_3
              workers: []
            - tile: window_2
              workers: []
            - tile: door_5
              workers: []
            - tile: stairs_3
              workers: []
            - tile: window_3
              workers: []
          - - tile: stairs_2
              workers: []
            - tile: fountain_4
              workers: []
            - tile: roof_4
              workers: []
            - tile: window_4
              workers: []
            - tile: roof_3
              workers: []
          - - tile: stairs_4
              workers: []
            - tile: roof_5
              workers: []
            - tile: fountain_5
              workers: []
            - tile: door_2
              workers: []
            - tile: roof_2
              workers: []
          - - tile: fountain_2
              workers: []
            - tile: window_5
              workers: []
            - tile: stairs_5
              workers: []
            - tile: door_4
              workers: []
            - tile: fountain_3
              workers: []
          senate:
          - {seat: 3, space: 0}
          - {seat: 2, space: 0}
          - {seat: 1, space: 0}
          - {seat: 0, space: 0}
          senate_bonus_tiles: [wine_fish, yellow_tiles]
          ships: {identical: front, pairs: front, different: front}
          discards:
            left: [wine]
            right: [fruit]
          out_forum_tiles: []
          out_trajan_tiles: []
          out_demands: []
          seats:
          - trays:
              seaport: []
              forum: []
              military: []
              senate: []
              trajan: []
              construction: []
            slots: []
            arch: seaport
            plus_two: []
            display: []
            forum_tiles: []
            kept_tiles: []
            construction_tiles: []
            bonus_tiles:
            - {tile: games, side: yellow}
            leader: null
            supply: 13
            camp_workers: 1
            camp_legionnaires: 1
            points: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0}
            hand: []
          - trays:
              seaport: []
              forum: []
              military: []
              senate: []
              trajan: []
              construction: []
            slots: []
            arch: seaport
            plus_two: []
            display: []
            forum_tiles: []
            kept_tiles: []
            construction_tiles: []
            bonus_tiles:
            - {tile: legionnaires, side: yellow}
            leader: null
            supply: 13
            camp_workers: 1
            camp_legionnaires: 1
            points: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0}
            hand: []
          - trays:
              seaport: []
              forum: []
              military: []
              senate: []
              trajan: []
              construction: []
            slots: []
            arch: seaport
            plus_two: []
            display: []
            forum_tiles: []
            kept_tiles: []
            construction_tiles: []
            bonus_tiles:
            - {tile: workers, side: yellow}
            leader: null
            supply: 13
            camp_workers: 1
            camp_legionnaires: 1
            points: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0}
            hand: []
          - trays:
              seaport: []
              forum: []
              military: []
              senate: []
              trajan: []
              construction: []
            slots: []
            arch: seaport
            plus_two: []
            display: []
            forum_tiles: []
            kept_tiles: []
            construction_tiles: []
            bonus_tiles:
            - {tile: bread, side: yellow}
            leader: null
            supply: 13
            camp_workers: 1
            camp_legionnaires: 1
            points: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0}
            hand: []
          deck: [fruit, jewellery, furs, jewellery, jewellery, ceramics, wheat, fruit, furs, cattle, fish, cattle, fruit,
            oil, cattle, fish, scrolls, fish, oil, gems, wine, columns, oil, wine, oil, furs, scrolls, jewellery, wheat, fruit,
            gems, cattle, scrolls, jewellery, furs, scrolls, gems, fish, wheat, wine, fish, cattle, ceramics, gems, ceramics,
            columns, ceramics, columns, gems, wheat, oil, ceramics, furs, columns, columns, scrolls, wheat, wine]
          forum_pile: [religion, senate_5, religion, religion, extra_military, religion, extra_construction, wild_commodity,
            religion, extra_senate, wild_demand, games, senate_3, senate_2, religion, bread, religion, bread, senate_4, games,
            bread, religion, extra_forum, senate_4, games, games, senate_2, games, games, games, bread, wild_commodity, bread,
            religion, games, religion, senate_5, senate_5, senate_2, bread, bread, bread, games, bread, games, wild_construction,
            wild_commodity, senate_3]
          extra_pile: [extra_seaport, extra_military, extra_seaport, extra_senate, extra_construction, extra_senate, extra_construction,
            extra_forum, extra_forum]
          demand_pile: [games, games, bread, bread, bread, religion, games, bread, religion, games, religion, games, religion,
            bread, religion]
          bonus_pile: [jewellery_gems, scrolls_oil, columns_furs, fruit_ceramics, cattle_wheat, religion]
          trajan_stacks:
            points: ['points:green-green', 'points:orange-orange', 'points:yellow-yellow', 'points:yellow-white', 'points:blue-blue',
              'points:pink-pink', 'points:white-white', 'points:orange-white', 'points:white-blue']
            cards: ['cards:blue-blue', 'cards:orange-orange', 'cards:yellow-orange', 'cards:white-pink', 'cards:white-blue',
              'cards:yellow-yellow', 'cards:yellow-green', 'cards:orange-blue', 'cards:green-pink']
            plus_two: ['plus_two:pink-pink', 'plus_two:orange-pink', 'plus_two:pink-blue', 'plus_two:green-white', 'plus_two:white-pink',
              'plus_two:yellow-pink', 'plus_two:white-pink', 'plus_two:green-pink', 'plus_two:white-white']
            workers: ['workers_2:orange-orange', 'workers_1:yellow-orange', 'workers_1:orange-pink', 'workers_2:yellow-yellow',
              'workers_1:green-blue', 'workers_1:orange-white', 'workers_2:yellow-blue', 'workers_2:yellow-orange', 'workers_1:orange-green']
            legionnaires: ['legionnaires_1:green-blue', 'legionnaires_2:yellow-green', 'legionnaires_2:orange-blue', 'legionnaires_2:yellow-white',
              'legionnaires_1:blue-blue', 'legionnaires_1:pink-blue', 'legionnaires_1:yellow-blue', 'legionnaires_1:white-blue',
              'legionnaires_2:yellow-pink']
            demand: ['games:green-green', 'religion:orange-blue', 'religion:green-white', 'games:green-pink', 'games:yellow-green',
              'bread:pink-pink', 'religion:white-white', 'bread:orange-green', 'bread:green-green']
        status:
          finished: false
          to_act:
          - {seat: 0, decision: fill_tray}
          winners: []
        legal_actions:
        - type: fill_tray
          seat: 0
          colours: [yellow, yellow]
        - type: fill_tray
          seat: 0
          colours: [yellow, orange]
        - type: fill_tray
          seat: 0
          colours: [yellow, green]
        - type: fill_tray
          seat: 0
          colours: [yellow, white]
        - type: fill_tray
          seat: 0
          colours: [yellow, pink]
        - type: fill_tray
          seat: 0
          colours: [yellow, blue]
        - type: fill_tray
          seat: 0
          colours: [orange, orange]
        - type: fill_tray
          seat: 0
          colours: [orange, green]
        - type: fill_tray
          seat: 0
          colours: [orange, white]
        - type: fill_tray
          seat: 0
          colours: [orange, pink]
        - type: fill_tray
          seat: 0
          colours: [orange, blue]
        - type: fill_tray
          seat: 0
          colours: [green, green]
        - type: fill_tray
          seat: 0
          colours: [green, white]
        - type: fill_tray
          seat: 0
          colours: [green, pink]
        - type: fill_tray
          seat: 0
          colours: [green, blue]
        - type: fill_tray
          seat: 0
          colours: [white, white]
        - type: fill_tray
          seat: 0
          colours: [white, pink]
        - type: fill_tray
          seat: 0
          colours: [white, blue]
        - type: fill_tray
          seat: 0
          colours: [pink, pink]
        - type: fill_tray
          seat: 0
          colours: [pink, blue]
        - type: fill_tray
          seat: 0
          colours: [blue, blue]
        scores:
        - seat: 0
          points: 0
          breakdown: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0, hand_cards: 0, camp_workers: 0,
            camp_legionnaires: 0, unfinished_trajan_tiles: 0, construction_sets: 0, bonus_tiles: 0}
          rank: null
        - seat: 1
          points: 0
          breakdown: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0, hand_cards: 0, camp_workers: 0,
            camp_legionnaires: 0, unfinished_trajan_tiles: 0, construction_sets: 0, bonus_tiles: 0}
          rank: null
        - seat: 2
          points: 0
          breakdown: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0, hand_cards: 0, camp_workers: 0,
            camp_legionnaires: 0, unfinished_trajan_tiles: 0, construction_sets: 0, bonus_tiles: 0}
          rank: null
        - seat: 3
          points: 0
          breakdown: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0, hand_cards: 0, camp_workers: 0,
            camp_legionnaires: 0, unfinished_trajan_tiles: 0, construction_sets: 0, bonus_tiles: 0}
          rank: null
        events:
        - type: sites_laid
          tiles:
          - [door_3, window_2, door_5, stairs_3, window_3]
          - [stairs_2, fountain_4, roof_4, window_4, roof_3]
          - [stairs_4, roof_5, fountain_5, door_2, roof_2]
          - [fountain_2, window_5, stairs_5, door_4, fountain_3]
        - {type: stack_top_revealed, stack: points, tile: 'points:green-green'}
        - {type: stack_top_revealed, stack: cards, tile: 'cards:blue-blue'}
        - {type: stack_top_revealed, stack: plus_two, tile: 'plus_two:pink-pink'}
        - {type: stack_top_revealed, stack: workers, tile: 'workers_2:orange-orange'}
        - {type: stack_top_revealed, stack: legionnaires, tile: 'legionnaires_1:green-blue'}
        - {type: stack_top_revealed, stack: demand, tile: 'games:green-green'}
        - {type: card_turned, pile: left, good: wine}
        - {type: card_turned, pile: right, good: fruit}
        - {type: bonus_tile_taken, seat: 0, tile: games, side: yellow}
        - {type: bonus_tile_taken, seat: 1, tile: legionnaires, side: yellow}
        - {type: bonus_tile_taken, seat: 2, tile: workers, side: yellow}
        - {type: bonus_tile_taken, seat: 3, tile: bread, side: yellow}
        - type: quarter_started
          quarter: 1
          cleared: []
        - type: forum_filled
          tiles: [bread, extra_military, extra_trajan, extra_trajan, extra_trajan, games, games, games, games, religion, religion,
            religion, senate_3, senate_4, wild_demand]
        - {type: province_supplied, province: alpes, tile: bread}
        - {type: province_supplied, province: raetia, tile: bread}
        - {type: province_supplied, province: noricum, tile: bread}
        - {type: province_supplied, province: narbonensis, tile: wild_demand}
        - {type: province_supplied, province: lugudunensis, tile: wild_construction}
        - {type: province_supplied, province: belgica, tile: wild_extra}
        - {type: province_supplied, province: germania_superior, tile: bread}
        - {type: province_supplied, province: aquitania, tile: religion}
        - {type: province_supplied, province: britannia, tile: wild_extra}
        - {type: province_supplied, province: germania_inferior, tile: extra_seaport}
        - type: bonus_tiles_offered
          tiles: [wine_fish, yellow_tiles]
    TrajanPosition:
      value:
        state:
          game: trajan
          format: 1
          options: {lap_length: 21, quick_setup: false}
          quarter: 1
          time: 0
          turn: 0
          pending:
          - {decision: fill_tray, tray: null}
          lifted: []
          extra_spent: false
          demands: []
          forum: [bread, extra_military, extra_trajan, extra_trajan, extra_trajan, games, games, games, games, religion, religion,
            religion, senate_3, senate_4, wild_demand]
          provinces:
            alpes:
              tile: bread
              legionnaires: []
            raetia:
              tile: bread
              legionnaires: []
            noricum:
              tile: bread
              legionnaires: []
            narbonensis:
              tile: wild_demand
              legionnaires: []
            lugudunensis:
              tile: wild_construction
              legionnaires: []
            belgica:
              tile: wild_extra
              legionnaires: []
            germania_superior:
              tile: bread
              legionnaires: []
            aquitania:
              tile: religion
              legionnaires: []
            britannia:
              tile: wild_extra
              legionnaires: []
            germania_inferior:
              tile: extra_seaport
              legionnaires: []
          sites:
          - - tile: door_3
              workers: []
            - tile: window_2
              workers: []
            - tile: door_5
              workers: []
            - tile: stairs_3
              workers: []
            - tile: window_3
              workers: []
          - - tile: stairs_2
              workers: []
            - tile: fountain_4
              workers: []
            - tile: roof_4
              workers: []
            - tile: window_4
              workers: []
            - tile: roof_3
              workers: []
          - - tile: stairs_4
              workers: []
            - tile: roof_5
              workers: []
            - tile: fountain_5
              workers: []
            - tile: door_2
              workers: []
            - tile: roof_2
              workers: []
          - - tile: fountain_2
              workers: []
            - tile: window_5
              workers: []
            - tile: stairs_5
              workers: []
            - tile: door_4
              workers: []
            - tile: fountain_3
              workers: []
          senate:
          - {seat: 3, space: 0}
          - {seat: 2, space: 0}
          - {seat: 1, space: 0}
          - {seat: 0, space: 0}
          senate_bonus_tiles: [wine_fish, yellow_tiles]
          ships: {identical: front, pairs: front, different: front}
          discards:
            left: [wine]
            right: [fruit]
          out_forum_tiles: []
          out_trajan_tiles: []
          out_demands: []
          seats:
          - trays:
              seaport: []
              forum: []
              military: []
              senate: []
              trajan: []
              construction: []
            slots: []
            arch: seaport
            plus_two: []
            display: []
            forum_tiles: []
            kept_tiles: []
            construction_tiles: []
            bonus_tiles:
            - {tile: games, side: yellow}
            leader: null
            supply: 13
            camp_workers: 1
            camp_legionnaires: 1
            points: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0}
            hand: []
          - trays:
              seaport: []
              forum: []
              military: []
              senate: []
              trajan: []
              construction: []
            slots: []
            arch: seaport
            plus_two: []
            display: []
            forum_tiles: []
            kept_tiles: []
            construction_tiles: []
            bonus_tiles:
            - {tile: legionnaires, side: yellow}
            leader: null
            supply: 13
            camp_workers: 1
            camp_legionnaires: 1
            points: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0}
            hand: []
          - trays:
              seaport: []
              forum: []
              military: []
              senate: []
              trajan: []
              construction: []
            slots: []
            arch: seaport
            plus_two: []
            display: []
            forum_tiles: []
            kept_tiles: []
            construction_tiles: []
            bonus_tiles:
            - {tile: workers, side: yellow}
            leader: null
            supply: 13
            camp_workers: 1
            camp_legionnaires: 1
            points: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0}
            hand: []
          - trays:
              seaport: []
              forum: []
              military: []
              senate: []
              trajan: []
              construction: []
            slots: []
            arch: seaport
            plus_two: []
            display: []
            forum_tiles: []
            kept_tiles: []
            construction_tiles: []
            bonus_tiles:
            - {tile: bread, side: yellow}
            leader: null
            supply: 13
            camp_workers: 1
            camp_legionnaires: 1
            points: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0}
            hand: []
          deck: [fruit, jewellery, furs, jewellery, jewellery, ceramics, wheat, fruit, furs, cattle, fish, cattle, fruit,
            oil, cattle, fish, scrolls, fish, oil, gems, wine, columns, oil, wine, oil, furs, scrolls, jewellery, wheat, fruit,
            gems, cattle, scrolls, jewellery, furs, scrolls, gems, fish, wheat, wine, fish, cattle, ceramics, gems, ceramics,
            columns, ceramics, columns, gems, wheat, oil, ceramics, furs, columns, columns, scrolls, wheat, wine]
          forum_pile: [religion, senate_5, religion, religion, extra_military, religion, extra_construction, wild_commodity,
            religion, extra_senate, wild_demand, games, senate_3, senate_2, religion, bread, religion, bread, senate_4, games,
            bread, religion, extra_forum, senate_4, games, games, senate_2, games, games, games, bread, wild_commodity, bread,
            religion, games, religion, senate_5, senate_5, senate_2, bread, bread, bread, games, bread, games, wild_construction,
            wild_commodity, senate_3]
          extra_pile: [extra_seaport, extra_military, extra_seaport, extra_senate, extra_construction, extra_senate, extra_construction,
            extra_forum, extra_forum]
          demand_pile: [games, games, bread, bread, bread, religion, games, bread, religion, games, religion, games, religion,
            bread, religion]
          bonus_pile: [jewellery_gems, scrolls_oil, columns_furs, fruit_ceramics, cattle_wheat, religion]
          trajan_stacks:
            points: ['points:green-green', 'points:orange-orange', 'points:yellow-yellow', 'points:yellow-white', 'points:blue-blue',
              'points:pink-pink', 'points:white-white', 'points:orange-white', 'points:white-blue']
            cards: ['cards:blue-blue', 'cards:orange-orange', 'cards:yellow-orange', 'cards:white-pink', 'cards:white-blue',
              'cards:yellow-yellow', 'cards:yellow-green', 'cards:orange-blue', 'cards:green-pink']
            plus_two: ['plus_two:pink-pink', 'plus_two:orange-pink', 'plus_two:pink-blue', 'plus_two:green-white', 'plus_two:white-pink',
              'plus_two:yellow-pink', 'plus_two:white-pink', 'plus_two:green-pink', 'plus_two:white-white']
            workers: ['workers_2:orange-orange', 'workers_1:yellow-orange', 'workers_1:orange-pink', 'workers_2:yellow-yellow',
              'workers_1:green-blue', 'workers_1:orange-white', 'workers_2:yellow-blue', 'workers_2:yellow-orange', 'workers_1:orange-green']
            legionnaires: ['legionnaires_1:green-blue', 'legionnaires_2:yellow-green', 'legionnaires_2:orange-blue', 'legionnaires_2:yellow-white',
              'legionnaires_1:blue-blue', 'legionnaires_1:pink-blue', 'legionnaires_1:yellow-blue', 'legionnaires_1:white-blue',
              'legionnaires_2:yellow-pink']
            demand: ['games:green-green', 'religion:orange-blue', 'religion:green-white', 'games:green-pink', 'games:yellow-green',
              'bread:pink-pink', 'religion:white-white', 'bread:orange-green', 'bread:green-green']
    TrajanLegalActionsReply:
      value:
        status:
          finished: false
          to_act:
          - {seat: 0, decision: fill_tray}
          winners: []
        legal_actions:
        - type: fill_tray
          seat: 0
          colours: [yellow, yellow]
        - type: fill_tray
          seat: 0
          colours: [yellow, orange]
        - type: fill_tray
          seat: 0
          colours: [yellow, green]
        - type: fill_tray
          seat: 0
          colours: [yellow, white]
        - type: fill_tray
          seat: 0
          colours: [yellow, pink]
        - type: fill_tray
          seat: 0
          colours: [yellow, blue]
        - type: fill_tray
          seat: 0
          colours: [orange, orange]
        - type: fill_tray
          seat: 0
          colours: [orange, green]
        - type: fill_tray
          seat: 0
          colours: [orange, white]
        - type: fill_tray
          seat: 0
          colours: [orange, pink]
        - type: fill_tray
          seat: 0
          colours: [orange, blue]
        - type: fill_tray
          seat: 0
          colours: [green, green]
        - type: fill_tray
          seat: 0
          colours: [green, white]
        - type: fill_tray
          seat: 0
          colours: [green, pink]
        - type: fill_tray
          seat: 0
          colours: [green, blue]
        - type: fill_tray
          seat: 0
          colours: [white, white]
        - type: fill_tray
          seat: 0
          colours: [white, pink]
        - type: fill_tray
          seat: 0
          colours: [white, blue]
        - type: fill_tray
          seat: 0
          colours: [pink, pink]
        - type: fill_tray
          seat: 0
          colours: [pink, blue]
        - type: fill_tray
          seat: 0
          colours: [blue, blue]
    TrajanApplyRequest:
      value:
        action:
          type: fill_tray
          seat: 0
          colours: [yellow, yellow]
        describe: true
        state:
          game: trajan
          format: 1
          options: {lap_length: 21, quick_setup: false}
          quarter: 1
          time: 0
          turn: 0
          pending:
          - {decision: fill_tray, tray: null}
          lifted: []
          extra_spent: false
          demands: []
          forum: [bread, extra_military, extra_trajan, extra_trajan, extra_trajan, games, games, games, games, religion, religion,
            religion, senate_3, senate_4, wild_demand]
          provinces:
            alpes:
              tile: bread
              legionnaires: []
            raetia:
              tile: bread
              legionnaires: []
            noricum:
              tile: bread
              legionnaires: []
            narbonensis:
              tile: wild_demand
              legionnaires: []
            lugudunensis:
              tile: wild_construction
              legionnaires: []
            belgica:
              tile: wild_extra
              legionnaires: []
            germania_superior:
              tile: bread
              legionnaires: []
            aquitania:
              tile: religion
              legionnaires: []
            britannia:
              tile: wild_extra
              legionnaires: []
            germania_inferior:
              tile: extra_seaport
              legionnaires: []
          sites:
          - - tile: door_3
              workers: []
            - tile: window_2
              workers: []
            - tile: door_5
              workers: []
            - tile: stairs_3
              workers: []
            - tile: window_3
              workers: []
          - - tile: stairs_2
              workers: []
            - tile: fountain_4
              workers: []
            - tile: roof_4
              workers: []
            - tile: window_4
              workers: []
            - tile: roof_3
              workers: []
          - - tile: stairs_4
              workers: []
            - tile: roof_5
              workers: []
            - tile: fountain_5
              workers: []
            - tile: door_2
              workers: []
            - tile: roof_2
              workers: []
          - - tile: fountain_2
              workers: []
            - tile: window_5
              workers: []
            - tile: stairs_5
              workers: []
            - tile: door_4
              workers: []
            - tile: fountain_3
              workers: []
          senate:
          - {seat: 3, space: 0}
          - {seat: 2, space: 0}
          - {seat: 1, space: 0}
          - {seat: 0, space: 0}
          senate_bonus_tiles: [wine_fish, yellow_tiles]
          ships: {identical: front, pairs: front, different: front}
          discards:
            left: [wine]
            right: [fruit]
          out_forum_tiles: []
          out_trajan_tiles: []
          out_demands: []
          seats:
          - trays:
              seaport: []
              forum: []
              military: []
              senate: []
              trajan: []
              construction: []
            slots: []
            arch: seaport
            plus_two: []
            display: []
            forum_tiles: []
            kept_tiles: []
            construction_tiles: []
            bonus_tiles:
            - {tile: games, side: yellow}
            leader: null
            supply: 13
            camp_workers: 1
            camp_legionnaires: 1
            points: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0}
            hand: []
          - trays:
              seaport: []
              forum: []
              military: []
              senate: []
              trajan: []
              construction: []
            slots: []
            arch: seaport
            plus_two: []
            display: []
            forum_tiles: []
            kept_tiles: []
            construction_tiles: []
            bonus_tiles:
            - {tile: legionnaires, side: yellow}
            leader: null
            supply: 13
            camp_workers: 1
            camp_legionnaires: 1
            points: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0}
            hand: []
          - trays:
              seaport: []
              forum: []
              military: []
              senate: []
              trajan: []
              construction: []
            slots: []
            arch: seaport
            plus_two: []
            display: []
            forum_tiles: []
            kept_tiles: []
            construction_tiles: []
            bonus_tiles:
            - {tile: workers, side: yellow}
            leader: null
            supply: 13
            camp_workers: 1
            camp_legionnaires: 1
            points: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0}
            hand: []
          - trays:
              seaport: []
              forum: []
              military: []
              senate: []
              trajan: []
              construction: []
            slots: []
            arch: seaport
            plus_two: []
            display: []
            forum_tiles: []
            kept_tiles: []
            construction_tiles: []
            bonus_tiles:
            - {tile: bread, side: yellow}
            leader: null
            supply: 13
            camp_workers: 1
            camp_legionnaires: 1
            points: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0}
            hand: []
          deck: [fruit, jewellery, furs, jewellery, jewellery, ceramics, wheat, fruit, furs, cattle, fish, cattle, fruit,
            oil, cattle, fish, scrolls, fish, oil, gems, wine, columns, oil, wine, oil, furs, scrolls, jewellery, wheat, fruit,
            gems, cattle, scrolls, jewellery, furs, scrolls, gems, fish, wheat, wine, fish, cattle, ceramics, gems, ceramics,
            columns, ceramics, columns, gems, wheat, oil, ceramics, furs, columns, columns, scrolls, wheat, wine]
          forum_pile: [religion, senate_5, religion, religion, extra_military, religion, extra_construction, wild_commodity,
            religion, extra_senate, wild_demand, games, senate_3, senate_2, religion, bread, religion, bread, senate_4, games,
            bread, religion, extra_forum, senate_4, games, games, senate_2, games, games, games, bread, wild_commodity, bread,
            religion, games, religion, senate_5, senate_5, senate_2, bread, bread, bread, games, bread, games, wild_construction,
            wild_commodity, senate_3]
          extra_pile: [extra_seaport, extra_military, extra_seaport, extra_senate, extra_construction, extra_senate, extra_construction,
            extra_forum, extra_forum]
          demand_pile: [games, games, bread, bread, bread, religion, games, bread, religion, games, religion, games, religion,
            bread, religion]
          bonus_pile: [jewellery_gems, scrolls_oil, columns_furs, fruit_ceramics, cattle_wheat, religion]
          trajan_stacks:
            points: ['points:green-green', 'points:orange-orange', 'points:yellow-yellow', 'points:yellow-white', 'points:blue-blue',
              'points:pink-pink', 'points:white-white', 'points:orange-white', 'points:white-blue']
            cards: ['cards:blue-blue', 'cards:orange-orange', 'cards:yellow-orange', 'cards:white-pink', 'cards:white-blue',
              'cards:yellow-yellow', 'cards:yellow-green', 'cards:orange-blue', 'cards:green-pink']
            plus_two: ['plus_two:pink-pink', 'plus_two:orange-pink', 'plus_two:pink-blue', 'plus_two:green-white', 'plus_two:white-pink',
              'plus_two:yellow-pink', 'plus_two:white-pink', 'plus_two:green-pink', 'plus_two:white-white']
            workers: ['workers_2:orange-orange', 'workers_1:yellow-orange', 'workers_1:orange-pink', 'workers_2:yellow-yellow',
              'workers_1:green-blue', 'workers_1:orange-white', 'workers_2:yellow-blue', 'workers_2:yellow-orange', 'workers_1:orange-green']
            legionnaires: ['legionnaires_1:green-blue', 'legionnaires_2:yellow-green', 'legionnaires_2:orange-blue', 'legionnaires_2:yellow-white',
              'legionnaires_1:blue-blue', 'legionnaires_1:pink-blue', 'legionnaires_1:yellow-blue', 'legionnaires_1:white-blue',
              'legionnaires_2:yellow-pink']
            demand: ['games:green-green', 'religion:orange-blue', 'religion:green-white', 'games:green-pink', 'games:yellow-green',
              'bread:pink-pink', 'religion:white-white', 'bread:orange-green', 'bread:green-green']
    TrajanApplyReply:
      value:
        state:
          game: trajan
          format: 1
          options: {lap_length: 21, quick_setup: false}
          quarter: 1
          time: 0
          turn: 0
          pending:
          - {decision: fill_tray, tray: null}
          lifted: []
          extra_spent: false
          demands: []
          forum: [bread, extra_military, extra_trajan, extra_trajan, extra_trajan, games, games, games, games, religion, religion,
            religion, senate_3, senate_4, wild_demand]
          provinces:
            alpes:
              tile: bread
              legionnaires: []
            raetia:
              tile: bread
              legionnaires: []
            noricum:
              tile: bread
              legionnaires: []
            narbonensis:
              tile: wild_demand
              legionnaires: []
            lugudunensis:
              tile: wild_construction
              legionnaires: []
            belgica:
              tile: wild_extra
              legionnaires: []
            germania_superior:
              tile: bread
              legionnaires: []
            aquitania:
              tile: religion
              legionnaires: []
            britannia:
              tile: wild_extra
              legionnaires: []
            germania_inferior:
              tile: extra_seaport
              legionnaires: []
          sites:
          - - tile: door_3
              workers: []
            - tile: window_2
              workers: []
            - tile: door_5
              workers: []
            - tile: stairs_3
              workers: []
            - tile: window_3
              workers: []
          - - tile: stairs_2
              workers: []
            - tile: fountain_4
              workers: []
            - tile: roof_4
              workers: []
            - tile: window_4
              workers: []
            - tile: roof_3
              workers: []
          - - tile: stairs_4
              workers: []
            - tile: roof_5
              workers: []
            - tile: fountain_5
              workers: []
            - tile: door_2
              workers: []
            - tile: roof_2
              workers: []
          - - tile: fountain_2
              workers: []
            - tile: window_5
              workers: []
            - tile: stairs_5
              workers: []
            - tile: door_4
              workers: []
            - tile: fountain_3
              workers: []
          senate:
          - {seat: 3, space: 0}
          - {seat: 2, space: 0}
          - {seat: 1, space: 0}
          - {seat: 0, space: 0}
          senate_bonus_tiles: [wine_fish, yellow_tiles]
          ships: {identical: front, pairs: front, different: front}
          discards:
            left: [wine]
            right: [fruit]
          out_forum_tiles: []
          out_trajan_tiles: []
          out_demands: []
          seats:
          - trays:
              seaport: [yellow, yellow]
              forum: []
              military: []
              senate: []
              trajan: []
              construction: []
            slots: []
            arch: seaport
            plus_two: []
            display: []
            forum_tiles: []
            kept_tiles: []
            construction_tiles: []
            bonus_tiles:
            - {tile: games, side: yellow}
            leader: null
            supply: 13
            camp_workers: 1
            camp_legionnaires: 1
            points: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0}
            hand: []
          - trays:
              seaport: []
              forum: []
              military: []
              senate: []
              trajan: []
              construction: []
            slots: []
            arch: seaport
            plus_two: []
            display: []
            forum_tiles: []
            kept_tiles: []
            construction_tiles: []
            bonus_tiles:
            - {tile: legionnaires, side: yellow}
            leader: null
            supply: 13
            camp_workers: 1
            camp_legionnaires: 1
            points: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0}
            hand: []
          - trays:
              seaport: []
              forum: []
              military: []
              senate: []
              trajan: []
              construction: []
            slots: []
            arch: seaport
            plus_two: []
            display: []
            forum_tiles: []
            kept_tiles: []
            construction_tiles: []
            bonus_tiles:
            - {tile: workers, side: yellow}
            leader: null
            supply: 13
            camp_workers: 1
            camp_legionnaires: 1
            points: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0}
            hand: []
          - trays:
              seaport: []
              forum: []
              military: []
              senate: []
              trajan: []
              construction: []
            slots: []
            arch: seaport
            plus_two: []
            display: []
            forum_tiles: []
            kept_tiles: []
            construction_tiles: []
            bonus_tiles:
            - {tile: bread, side: yellow}
            leader: null
            supply: 13
            camp_workers: 1
            camp_legionnaires: 1
            points: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0}
            hand: []
          deck: [fruit, jewellery, furs, jewellery, jewellery, ceramics, wheat, fruit, furs, cattle, fish, cattle, fruit,
            oil, cattle, fish, scrolls, fish, oil, gems, wine, columns, oil, wine, oil, furs, scrolls, jewellery, wheat, fruit,
            gems, cattle, scrolls, jewellery, furs, scrolls, gems, fish, wheat, wine, fish, cattle, ceramics, gems, ceramics,
            columns, ceramics, columns, gems, wheat, oil, ceramics, furs, columns, columns, scrolls, wheat, wine]
          forum_pile: [religion, senate_5, religion, religion, extra_military, religion, extra_construction, wild_commodity,
            religion, extra_senate, wild_demand, games, senate_3, senate_2, religion, bread, religion, bread, senate_4, games,
            bread, religion, extra_forum, senate_4, games, games, senate_2, games, games, games, bread, wild_commodity, bread,
            religion, games, religion, senate_5, senate_5, senate_2, bread, bread, bread, games, bread, games, wild_construction,
            wild_commodity, senate_3]
          extra_pile: [extra_seaport, extra_military, extra_seaport, extra_senate, extra_construction, extra_senate, extra_construction,
            extra_forum, extra_forum]
          demand_pile: [games, games, bread, bread, bread, religion, games, bread, religion, games, religion, games, religion,
            bread, religion]
          bonus_pile: [jewellery_gems, scrolls_oil, columns_furs, fruit_ceramics, cattle_wheat, religion]
          trajan_stacks:
            points: ['points:green-green', 'points:orange-orange', 'points:yellow-yellow', 'points:yellow-white', 'points:blue-blue',
              'points:pink-pink', 'points:white-white', 'points:orange-white', 'points:white-blue']
            cards: ['cards:blue-blue', 'cards:orange-orange', 'cards:yellow-orange', 'cards:white-pink', 'cards:white-blue',
              'cards:yellow-yellow', 'cards:yellow-green', 'cards:orange-blue', 'cards:green-pink']
            plus_two: ['plus_two:pink-pink', 'plus_two:orange-pink', 'plus_two:pink-blue', 'plus_two:green-white', 'plus_two:white-pink',
              'plus_two:yellow-pink', 'plus_two:white-pink', 'plus_two:green-pink', 'plus_two:white-white']
            workers: ['workers_2:orange-orange', 'workers_1:yellow-orange', 'workers_1:orange-pink', 'workers_2:yellow-yellow',
              'workers_1:green-blue', 'workers_1:orange-white', 'workers_2:yellow-blue', 'workers_2:yellow-orange', 'workers_1:orange-green']
            legionnaires: ['legionnaires_1:green-blue', 'legionnaires_2:yellow-green', 'legionnaires_2:orange-blue', 'legionnaires_2:yellow-white',
              'legionnaires_1:blue-blue', 'legionnaires_1:pink-blue', 'legionnaires_1:yellow-blue', 'legionnaires_1:white-blue',
              'legionnaires_2:yellow-pink']
            demand: ['games:green-green', 'religion:orange-blue', 'religion:green-white', 'games:green-pink', 'games:yellow-green',
              'bread:pink-pink', 'religion:white-white', 'bread:orange-green', 'bread:green-green']
        status:
          finished: false
          to_act:
          - {seat: 0, decision: fill_tray}
          winners: []
        legal_actions:
        - type: fill_tray
          seat: 0
          colours: [orange, orange]
          text: Put 2 × orange into the next empty tray.
        - type: fill_tray
          seat: 0
          colours: [orange, green]
          text: Put orange and green into the next empty tray.
        - type: fill_tray
          seat: 0
          colours: [orange, white]
          text: Put orange and white into the next empty tray.
        - type: fill_tray
          seat: 0
          colours: [orange, pink]
          text: Put orange and pink into the next empty tray.
        - type: fill_tray
          seat: 0
          colours: [orange, blue]
          text: Put orange and blue into the next empty tray.
        - type: fill_tray
          seat: 0
          colours: [green, green]
          text: Put 2 × green into the next empty tray.
        - type: fill_tray
          seat: 0
          colours: [green, white]
          text: Put green and white into the next empty tray.
        - type: fill_tray
          seat: 0
          colours: [green, pink]
          text: Put green and pink into the next empty tray.
        - type: fill_tray
          seat: 0
          colours: [green, blue]
          text: Put green and blue into the next empty tray.
        - type: fill_tray
          seat: 0
          colours: [white, white]
          text: Put 2 × white into the next empty tray.
        - type: fill_tray
          seat: 0
          colours: [white, pink]
          text: Put white and pink into the next empty tray.
        - type: fill_tray
          seat: 0
          colours: [white, blue]
          text: Put white and blue into the next empty tray.
        - type: fill_tray
          seat: 0
          colours: [pink, pink]
          text: Put 2 × pink into the next empty tray.
        - type: fill_tray
          seat: 0
          colours: [pink, blue]
          text: Put pink and blue into the next empty tray.
        - type: fill_tray
          seat: 0
          colours: [blue, blue]
          text: Put 2 × blue into the next empty tray.
        scores:
        - seat: 0
          points: 0
          breakdown: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0, hand_cards: 0, camp_workers: 0,
            camp_legionnaires: 0, unfinished_trajan_tiles: 0, construction_sets: 0, bonus_tiles: 0}
          rank: null
        - seat: 1
          points: 0
          breakdown: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0, hand_cards: 0, camp_workers: 0,
            camp_legionnaires: 0, unfinished_trajan_tiles: 0, construction_sets: 0, bonus_tiles: 0}
          rank: null
        - seat: 2
          points: 0
          breakdown: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0, hand_cards: 0, camp_workers: 0,
            camp_legionnaires: 0, unfinished_trajan_tiles: 0, construction_sets: 0, bonus_tiles: 0}
          rank: null
        - seat: 3
          points: 0
          breakdown: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0, hand_cards: 0, camp_workers: 0,
            camp_legionnaires: 0, unfinished_trajan_tiles: 0, construction_sets: 0, bonus_tiles: 0}
          rank: null
        events:
        - type: acted
          seat: 0
          action:
            type: fill_tray
            seat: 0
            colours: [yellow, yellow]
          revealed: false
          text: 'Seat 1: Put 2 × yellow into the next empty tray.'
        - type: tray_filled
          seat: 0
          tray: seaport
          colours: [yellow, yellow]
          text: Seat 1 puts 2 × yellow into the seaport tray.
    TrajanViewRequest:
      value:
        seat: 0
        state:
          game: trajan
          format: 1
          options: {lap_length: 21, quick_setup: false}
          quarter: 1
          time: 0
          turn: 0
          pending:
          - {decision: fill_tray, tray: null}
          lifted: []
          extra_spent: false
          demands: []
          forum: [bread, extra_military, extra_trajan, extra_trajan, extra_trajan, games, games, games, games, religion, religion,
            religion, senate_3, senate_4, wild_demand]
          provinces:
            alpes:
              tile: bread
              legionnaires: []
            raetia:
              tile: bread
              legionnaires: []
            noricum:
              tile: bread
              legionnaires: []
            narbonensis:
              tile: wild_demand
              legionnaires: []
            lugudunensis:
              tile: wild_construction
              legionnaires: []
            belgica:
              tile: wild_extra
              legionnaires: []
            germania_superior:
              tile: bread
              legionnaires: []
            aquitania:
              tile: religion
              legionnaires: []
            britannia:
              tile: wild_extra
              legionnaires: []
            germania_inferior:
              tile: extra_seaport
              legionnaires: []
          sites:
          - - tile: door_3
              workers: []
            - tile: window_2
              workers: []
            - tile: door_5
              workers: []
            - tile: stairs_3
              workers: []
            - tile: window_3
              workers: []
          - - tile: stairs_2
              workers: []
            - tile: fountain_4
              workers: []
            - tile: roof_4
              workers: []
            - tile: window_4
              workers: []
            - tile: roof_3
              workers: []
          - - tile: stairs_4
              workers: []
            - tile: roof_5
              workers: []
            - tile: fountain_5
              workers: []
            - tile: door_2
              workers: []
            - tile: roof_2
              workers: []
          - - tile: fountain_2
              workers: []
            - tile: window_5
              workers: []
            - tile: stairs_5
              workers: []
            - tile: door_4
              workers: []
            - tile: fountain_3
              workers: []
          senate:
          - {seat: 3, space: 0}
          - {seat: 2, space: 0}
          - {seat: 1, space: 0}
          - {seat: 0, space: 0}
          senate_bonus_tiles: [wine_fish, yellow_tiles]
          ships: {identical: front, pairs: front, different: front}
          discards:
            left: [wine]
            right: [fruit]
          out_forum_tiles: []
          out_trajan_tiles: []
          out_demands: []
          seats:
          - trays:
              seaport: []
              forum: []
              military: []
              senate: []
              trajan: []
              construction: []
            slots: []
            arch: seaport
            plus_two: []
            display: []
            forum_tiles: []
            kept_tiles: []
            construction_tiles: []
            bonus_tiles:
            - {tile: games, side: yellow}
            leader: null
            supply: 13
            camp_workers: 1
            camp_legionnaires: 1
            points: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0}
            hand: []
          - trays:
              seaport: []
              forum: []
              military: []
              senate: []
              trajan: []
              construction: []
            slots: []
            arch: seaport
            plus_two: []
            display: []
            forum_tiles: []
            kept_tiles: []
            construction_tiles: []
            bonus_tiles:
            - {tile: legionnaires, side: yellow}
            leader: null
            supply: 13
            camp_workers: 1
            camp_legionnaires: 1
            points: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0}
            hand: []
          - trays:
              seaport: []
              forum: []
              military: []
              senate: []
              trajan: []
              construction: []
            slots: []
            arch: seaport
            plus_two: []
            display: []
            forum_tiles: []
            kept_tiles: []
            construction_tiles: []
            bonus_tiles:
            - {tile: workers, side: yellow}
            leader: null
            supply: 13
            camp_workers: 1
            camp_legionnaires: 1
            points: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0}
            hand: []
          - trays:
              seaport: []
              forum: []
              military: []
              senate: []
              trajan: []
              construction: []
            slots: []
            arch: seaport
            plus_two: []
            display: []
            forum_tiles: []
            kept_tiles: []
            construction_tiles: []
            bonus_tiles:
            - {tile: bread, side: yellow}
            leader: null
            supply: 13
            camp_workers: 1
            camp_legionnaires: 1
            points: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0}
            hand: []
          deck: [fruit, jewellery, furs, jewellery, jewellery, ceramics, wheat, fruit, furs, cattle, fish, cattle, fruit,
            oil, cattle, fish, scrolls, fish, oil, gems, wine, columns, oil, wine, oil, furs, scrolls, jewellery, wheat, fruit,
            gems, cattle, scrolls, jewellery, furs, scrolls, gems, fish, wheat, wine, fish, cattle, ceramics, gems, ceramics,
            columns, ceramics, columns, gems, wheat, oil, ceramics, furs, columns, columns, scrolls, wheat, wine]
          forum_pile: [religion, senate_5, religion, religion, extra_military, religion, extra_construction, wild_commodity,
            religion, extra_senate, wild_demand, games, senate_3, senate_2, religion, bread, religion, bread, senate_4, games,
            bread, religion, extra_forum, senate_4, games, games, senate_2, games, games, games, bread, wild_commodity, bread,
            religion, games, religion, senate_5, senate_5, senate_2, bread, bread, bread, games, bread, games, wild_construction,
            wild_commodity, senate_3]
          extra_pile: [extra_seaport, extra_military, extra_seaport, extra_senate, extra_construction, extra_senate, extra_construction,
            extra_forum, extra_forum]
          demand_pile: [games, games, bread, bread, bread, religion, games, bread, religion, games, religion, games, religion,
            bread, religion]
          bonus_pile: [jewellery_gems, scrolls_oil, columns_furs, fruit_ceramics, cattle_wheat, religion]
          trajan_stacks:
            points: ['points:green-green', 'points:orange-orange', 'points:yellow-yellow', 'points:yellow-white', 'points:blue-blue',
              'points:pink-pink', 'points:white-white', 'points:orange-white', 'points:white-blue']
            cards: ['cards:blue-blue', 'cards:orange-orange', 'cards:yellow-orange', 'cards:white-pink', 'cards:white-blue',
              'cards:yellow-yellow', 'cards:yellow-green', 'cards:orange-blue', 'cards:green-pink']
            plus_two: ['plus_two:pink-pink', 'plus_two:orange-pink', 'plus_two:pink-blue', 'plus_two:green-white', 'plus_two:white-pink',
              'plus_two:yellow-pink', 'plus_two:white-pink', 'plus_two:green-pink', 'plus_two:white-white']
            workers: ['workers_2:orange-orange', 'workers_1:yellow-orange', 'workers_1:orange-pink', 'workers_2:yellow-yellow',
              'workers_1:green-blue', 'workers_1:orange-white', 'workers_2:yellow-blue', 'workers_2:yellow-orange', 'workers_1:orange-green']
            legionnaires: ['legionnaires_1:green-blue', 'legionnaires_2:yellow-green', 'legionnaires_2:orange-blue', 'legionnaires_2:yellow-white',
              'legionnaires_1:blue-blue', 'legionnaires_1:pink-blue', 'legionnaires_1:yellow-blue', 'legionnaires_1:white-blue',
              'legionnaires_2:yellow-pink']
            demand: ['games:green-green', 'religion:orange-blue', 'religion:green-white', 'games:green-pink', 'games:yellow-green',
              'bread:pink-pink', 'religion:white-white', 'bread:orange-green', 'bread:green-green']
    TrajanViewReply:
      value:
        seat: 0
        table:
          game: trajan
          format: 1
          options: {lap_length: 21, quick_setup: false}
          quarter: 1
          time: 0
          turn: 0
          pending:
          - {decision: fill_tray, tray: null}
          lifted: []
          extra_spent: false
          demands: []
          forum: [bread, extra_military, extra_trajan, extra_trajan, extra_trajan, games, games, games, games, religion, religion,
            religion, senate_3, senate_4, wild_demand]
          provinces:
            alpes:
              tile: bread
              legionnaires: []
            raetia:
              tile: bread
              legionnaires: []
            noricum:
              tile: bread
              legionnaires: []
            narbonensis:
              tile: wild_demand
              legionnaires: []
            lugudunensis:
              tile: wild_construction
              legionnaires: []
            belgica:
              tile: wild_extra
              legionnaires: []
            germania_superior:
              tile: bread
              legionnaires: []
            aquitania:
              tile: religion
              legionnaires: []
            britannia:
              tile: wild_extra
              legionnaires: []
            germania_inferior:
              tile: extra_seaport
              legionnaires: []
          sites:
          - - tile: door_3
              workers: []
            - tile: window_2
              workers: []
            - tile: door_5
              workers: []
            - tile: stairs_3
              workers: []
            - tile: window_3
              workers: []
          - - tile: stairs_2
              workers: []
            - tile: fountain_4
              workers: []
            - tile: roof_4
              workers: []
            - tile: window_4
              workers: []
            - tile: roof_3
              workers: []
          - - tile: stairs_4
              workers: []
            - tile: roof_5
              workers: []
            - tile: fountain_5
              workers: []
            - tile: door_2
              workers: []
            - tile: roof_2
              workers: []
          - - tile: fountain_2
              workers: []
            - tile: window_5
              workers: []
            - tile: stairs_5
              workers: []
            - tile: door_4
              workers: []
            - tile: fountain_3
              workers: []
          senate:
          - {seat: 3, space: 0}
          - {seat: 2, space: 0}
          - {seat: 1, space: 0}
          - {seat: 0, space: 0}
          senate_bonus_tiles: [wine_fish, yellow_tiles]
          ships: {identical: front, pairs: front, different: front}
          discards:
            left: [wine]
            right: [fruit]
          out_forum_tiles: []
          out_trajan_tiles: []
          out_demands: []
          round: 1
          seats:
          - trays:
              seaport: []
              forum: []
              military: []
              senate: []
              trajan: []
              construction: []
            slots: []
            arch: seaport
            plus_two: []
            display: []
            forum_tiles: []
            kept_tiles: []
            construction_tiles: []
            bonus_tiles:
            - {tile: games, side: yellow}
            leader: null
            supply: 13
            camp_workers: 1
            camp_legionnaires: 1
            points: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0}
            hand: []
            hand_count: 0
            votes: 0
          - trays:
              seaport: []
              forum: []
              military: []
              senate: []
              trajan: []
              construction: []
            slots: []
            arch: seaport
            plus_two: []
            display: []
            forum_tiles: []
            kept_tiles: []
            construction_tiles: []
            bonus_tiles:
            - {tile: legionnaires, side: yellow}
            leader: null
            supply: 13
            camp_workers: 1
            camp_legionnaires: 1
            points: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0}
            hand: null
            hand_count: 0
            votes: 0
          - trays:
              seaport: []
              forum: []
              military: []
              senate: []
              trajan: []
              construction: []
            slots: []
            arch: seaport
            plus_two: []
            display: []
            forum_tiles: []
            kept_tiles: []
            construction_tiles: []
            bonus_tiles:
            - {tile: workers, side: yellow}
            leader: null
            supply: 13
            camp_workers: 1
            camp_legionnaires: 1
            points: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0}
            hand: null
            hand_count: 0
            votes: 0
          - trays:
              seaport: []
              forum: []
              military: []
              senate: []
              trajan: []
              construction: []
            slots: []
            arch: seaport
            plus_two: []
            display: []
            forum_tiles: []
            kept_tiles: []
            construction_tiles: []
            bonus_tiles:
            - {tile: bread, side: yellow}
            leader: null
            supply: 13
            camp_workers: 1
            camp_legionnaires: 1
            points: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0}
            hand: null
            hand_count: 0
            votes: 0
          deck_count: 58
          forum_pile_count: 48
          extra_pile_count: 9
          demand_pile_count: 15
          bonus_pile_count: 6
          trajan_stack_tops:
            points: {tile: 'points:green-green', count: 9}
            cards: {tile: 'cards:blue-blue', count: 9}
            plus_two: {tile: 'plus_two:pink-pink', count: 9}
            workers: {tile: 'workers_2:orange-orange', count: 9}
            legionnaires: {tile: 'legionnaires_1:green-blue', count: 9}
            demand: {tile: 'games:green-green', count: 9}
        status:
          finished: false
          to_act:
          - {seat: 0, decision: fill_tray}
          winners: []
        legal_actions:
        - type: fill_tray
          seat: 0
          colours: [yellow, yellow]
        - type: fill_tray
          seat: 0
          colours: [yellow, orange]
        - type: fill_tray
          seat: 0
          colours: [yellow, green]
        - type: fill_tray
          seat: 0
          colours: [yellow, white]
        - type: fill_tray
          seat: 0
          colours: [yellow, pink]
        - type: fill_tray
          seat: 0
          colours: [yellow, blue]
        - type: fill_tray
          seat: 0
          colours: [orange, orange]
        - type: fill_tray
          seat: 0
          colours: [orange, green]
        - type: fill_tray
          seat: 0
          colours: [orange, white]
        - type: fill_tray
          seat: 0
          colours: [orange, pink]
        - type: fill_tray
          seat: 0
          colours: [orange, blue]
        - type: fill_tray
          seat: 0
          colours: [green, green]
        - type: fill_tray
          seat: 0
          colours: [green, white]
        - type: fill_tray
          seat: 0
          colours: [green, pink]
        - type: fill_tray
          seat: 0
          colours: [green, blue]
        - type: fill_tray
          seat: 0
          colours: [white, white]
        - type: fill_tray
          seat: 0
          colours: [white, pink]
        - type: fill_tray
          seat: 0
          colours: [white, blue]
        - type: fill_tray
          seat: 0
          colours: [pink, pink]
        - type: fill_tray
          seat: 0
          colours: [pink, blue]
        - type: fill_tray
          seat: 0
          colours: [blue, blue]
        scores:
        - seat: 0
          points: 0
          breakdown: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0, hand_cards: 0, camp_workers: 0,
            camp_legionnaires: 0, unfinished_trajan_tiles: 0, construction_sets: 0, bonus_tiles: 0}
          rank: null
        - seat: 1
          points: 0
          breakdown: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0, hand_cards: 0, camp_workers: 0,
            camp_legionnaires: 0, unfinished_trajan_tiles: 0, construction_sets: 0, bonus_tiles: 0}
          rank: null
        - seat: 2
          points: 0
          breakdown: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0, hand_cards: 0, camp_workers: 0,
            camp_legionnaires: 0, unfinished_trajan_tiles: 0, construction_sets: 0, bonus_tiles: 0}
          rank: null
        - seat: 3
          points: 0
          breakdown: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0, hand_cards: 0, camp_workers: 0,
            camp_legionnaires: 0, unfinished_trajan_tiles: 0, construction_sets: 0, bonus_tiles: 0}
          rank: null
        projected_scores:
        - seat: 0
          points: 2
          breakdown: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0, hand_cards: 0, camp_workers: 1,
            camp_legionnaires: 1, unfinished_trajan_tiles: 0, construction_sets: 0, bonus_tiles: 0}
          rank: null
        - seat: 1
          points: 2
          breakdown: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0, hand_cards: 0, camp_workers: 1,
            camp_legionnaires: 1, unfinished_trajan_tiles: 0, construction_sets: 0, bonus_tiles: 0}
          rank: null
        - seat: 2
          points: 2
          breakdown: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0, hand_cards: 0, camp_workers: 1,
            camp_legionnaires: 1, unfinished_trajan_tiles: 0, construction_sets: 0, bonus_tiles: 0}
          rank: null
        - seat: 3
          points: 2
          breakdown: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0, hand_cards: 0, camp_workers: 1,
            camp_legionnaires: 1, unfinished_trajan_tiles: 0, construction_sets: 0, bonus_tiles: 0}
          rank: null
        events: []
    TrajanScoreReply:
      value:
        status:
          finished: false
          to_act:
          - {seat: 0, decision: fill_tray}
          winners: []
        scores:
        - seat: 0
          points: 0
          breakdown: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0, hand_cards: 0, camp_workers: 0,
            camp_legionnaires: 0, unfinished_trajan_tiles: 0, construction_sets: 0, bonus_tiles: 0}
          rank: null
        - seat: 1
          points: 0
          breakdown: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0, hand_cards: 0, camp_workers: 0,
            camp_legionnaires: 0, unfinished_trajan_tiles: 0, construction_sets: 0, bonus_tiles: 0}
          rank: null
        - seat: 2
          points: 0
          breakdown: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0, hand_cards: 0, camp_workers: 0,
            camp_legionnaires: 0, unfinished_trajan_tiles: 0, construction_sets: 0, bonus_tiles: 0}
          rank: null
        - seat: 3
          points: 0
          breakdown: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0, hand_cards: 0, camp_workers: 0,
            camp_legionnaires: 0, unfinished_trajan_tiles: 0, construction_sets: 0, bonus_tiles: 0}
          rank: null
        projected_scores:
        - seat: 0
          points: 2
          breakdown: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0, hand_cards: 0, camp_workers: 1,
            camp_legionnaires: 1, unfinished_trajan_tiles: 0, construction_sets: 0, bonus_tiles: 0}
          rank: null
        - seat: 1
          points: 2
          breakdown: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0, hand_cards: 0, camp_workers: 1,
            camp_legionnaires: 1, unfinished_trajan_tiles: 0, construction_sets: 0, bonus_tiles: 0}
          rank: null
        - seat: 2
          points: 2
          breakdown: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0, hand_cards: 0, camp_workers: 1,
            camp_legionnaires: 1, unfinished_trajan_tiles: 0, construction_sets: 0, bonus_tiles: 0}
          rank: null
        - seat: 3
          points: 2
          breakdown: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0, hand_cards: 0, camp_workers: 1,
            camp_legionnaires: 1, unfinished_trajan_tiles: 0, construction_sets: 0, bonus_tiles: 0}
          rank: null
    TrajanReplayReply:
      value:
        status:
          finished: false
          to_act:
          - {seat: 0, decision: fill_tray}
          winners: []
        scores:
        - seat: 0
          points: 0
          breakdown: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0, hand_cards: 0, camp_workers: 0,
            camp_legionnaires: 0, unfinished_trajan_tiles: 0, construction_sets: 0, bonus_tiles: 0}
          rank: null
        - seat: 1
          points: 0
          breakdown: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0, hand_cards: 0, camp_workers: 0,
            camp_legionnaires: 0, unfinished_trajan_tiles: 0, construction_sets: 0, bonus_tiles: 0}
          rank: null
        - seat: 2
          points: 0
          breakdown: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0, hand_cards: 0, camp_workers: 0,
            camp_legionnaires: 0, unfinished_trajan_tiles: 0, construction_sets: 0, bonus_tiles: 0}
          rank: null
        - seat: 3
          points: 0
          breakdown: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0, hand_cards: 0, camp_workers: 0,
            camp_legionnaires: 0, unfinished_trajan_tiles: 0, construction_sets: 0, bonus_tiles: 0}
          rank: null
    TrajanExpandRequest:
      value:
        lines:
        - actions:
          - type: fill_tray
            seat: 0
            colours: [yellow, yellow]
        include: [status]
        state:
          game: trajan
          format: 1
          options: {lap_length: 21, quick_setup: false}
          quarter: 1
          time: 0
          turn: 0
          pending:
          - {decision: fill_tray, tray: null}
          lifted: []
          extra_spent: false
          demands: []
          forum: [bread, extra_military, extra_trajan, extra_trajan, extra_trajan, games, games, games, games, religion, religion,
            religion, senate_3, senate_4, wild_demand]
          provinces:
            alpes:
              tile: bread
              legionnaires: []
            raetia:
              tile: bread
              legionnaires: []
            noricum:
              tile: bread
              legionnaires: []
            narbonensis:
              tile: wild_demand
              legionnaires: []
            lugudunensis:
              tile: wild_construction
              legionnaires: []
            belgica:
              tile: wild_extra
              legionnaires: []
            germania_superior:
              tile: bread
              legionnaires: []
            aquitania:
              tile: religion
              legionnaires: []
            britannia:
              tile: wild_extra
              legionnaires: []
            germania_inferior:
              tile: extra_seaport
              legionnaires: []
          sites:
          - - tile: door_3
              workers: []
            - tile: window_2
              workers: []
            - tile: door_5
              workers: []
            - tile: stairs_3
              workers: []
            - tile: window_3
              workers: []
          - - tile: stairs_2
              workers: []
            - tile: fountain_4
              workers: []
            - tile: roof_4
              workers: []
            - tile: window_4
              workers: []
            - tile: roof_3
              workers: []
          - - tile: stairs_4
              workers: []
            - tile: roof_5
              workers: []
            - tile: fountain_5
              workers: []
            - tile: door_2
              workers: []
            - tile: roof_2
              workers: []
          - - tile: fountain_2
              workers: []
            - tile: window_5
              workers: []
            - tile: stairs_5
              workers: []
            - tile: door_4
              workers: []
            - tile: fountain_3
              workers: []
          senate:
          - {seat: 3, space: 0}
          - {seat: 2, space: 0}
          - {seat: 1, space: 0}
          - {seat: 0, space: 0}
          senate_bonus_tiles: [wine_fish, yellow_tiles]
          ships: {identical: front, pairs: front, different: front}
          discards:
            left: [wine]
            right: [fruit]
          out_forum_tiles: []
          out_trajan_tiles: []
          out_demands: []
          seats:
          - trays:
              seaport: []
              forum: []
              military: []
              senate: []
              trajan: []
              construction: []
            slots: []
            arch: seaport
            plus_two: []
            display: []
            forum_tiles: []
            kept_tiles: []
            construction_tiles: []
            bonus_tiles:
            - {tile: games, side: yellow}
            leader: null
            supply: 13
            camp_workers: 1
            camp_legionnaires: 1
            points: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0}
            hand: []
          - trays:
              seaport: []
              forum: []
              military: []
              senate: []
              trajan: []
              construction: []
            slots: []
            arch: seaport
            plus_two: []
            display: []
            forum_tiles: []
            kept_tiles: []
            construction_tiles: []
            bonus_tiles:
            - {tile: legionnaires, side: yellow}
            leader: null
            supply: 13
            camp_workers: 1
            camp_legionnaires: 1
            points: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0}
            hand: []
          - trays:
              seaport: []
              forum: []
              military: []
              senate: []
              trajan: []
              construction: []
            slots: []
            arch: seaport
            plus_two: []
            display: []
            forum_tiles: []
            kept_tiles: []
            construction_tiles: []
            bonus_tiles:
            - {tile: workers, side: yellow}
            leader: null
            supply: 13
            camp_workers: 1
            camp_legionnaires: 1
            points: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0}
            hand: []
          - trays:
              seaport: []
              forum: []
              military: []
              senate: []
              trajan: []
              construction: []
            slots: []
            arch: seaport
            plus_two: []
            display: []
            forum_tiles: []
            kept_tiles: []
            construction_tiles: []
            bonus_tiles:
            - {tile: bread, side: yellow}
            leader: null
            supply: 13
            camp_workers: 1
            camp_legionnaires: 1
            points: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0}
            hand: []
          deck: [fruit, jewellery, furs, jewellery, jewellery, ceramics, wheat, fruit, furs, cattle, fish, cattle, fruit,
            oil, cattle, fish, scrolls, fish, oil, gems, wine, columns, oil, wine, oil, furs, scrolls, jewellery, wheat, fruit,
            gems, cattle, scrolls, jewellery, furs, scrolls, gems, fish, wheat, wine, fish, cattle, ceramics, gems, ceramics,
            columns, ceramics, columns, gems, wheat, oil, ceramics, furs, columns, columns, scrolls, wheat, wine]
          forum_pile: [religion, senate_5, religion, religion, extra_military, religion, extra_construction, wild_commodity,
            religion, extra_senate, wild_demand, games, senate_3, senate_2, religion, bread, religion, bread, senate_4, games,
            bread, religion, extra_forum, senate_4, games, games, senate_2, games, games, games, bread, wild_commodity, bread,
            religion, games, religion, senate_5, senate_5, senate_2, bread, bread, bread, games, bread, games, wild_construction,
            wild_commodity, senate_3]
          extra_pile: [extra_seaport, extra_military, extra_seaport, extra_senate, extra_construction, extra_senate, extra_construction,
            extra_forum, extra_forum]
          demand_pile: [games, games, bread, bread, bread, religion, games, bread, religion, games, religion, games, religion,
            bread, religion]
          bonus_pile: [jewellery_gems, scrolls_oil, columns_furs, fruit_ceramics, cattle_wheat, religion]
          trajan_stacks:
            points: ['points:green-green', 'points:orange-orange', 'points:yellow-yellow', 'points:yellow-white', 'points:blue-blue',
              'points:pink-pink', 'points:white-white', 'points:orange-white', 'points:white-blue']
            cards: ['cards:blue-blue', 'cards:orange-orange', 'cards:yellow-orange', 'cards:white-pink', 'cards:white-blue',
              'cards:yellow-yellow', 'cards:yellow-green', 'cards:orange-blue', 'cards:green-pink']
            plus_two: ['plus_two:pink-pink', 'plus_two:orange-pink', 'plus_two:pink-blue', 'plus_two:green-white', 'plus_two:white-pink',
              'plus_two:yellow-pink', 'plus_two:white-pink', 'plus_two:green-pink', 'plus_two:white-white']
            workers: ['workers_2:orange-orange', 'workers_1:yellow-orange', 'workers_1:orange-pink', 'workers_2:yellow-yellow',
              'workers_1:green-blue', 'workers_1:orange-white', 'workers_2:yellow-blue', 'workers_2:yellow-orange', 'workers_1:orange-green']
            legionnaires: ['legionnaires_1:green-blue', 'legionnaires_2:yellow-green', 'legionnaires_2:orange-blue', 'legionnaires_2:yellow-white',
              'legionnaires_1:blue-blue', 'legionnaires_1:pink-blue', 'legionnaires_1:yellow-blue', 'legionnaires_1:white-blue',
              'legionnaires_2:yellow-pink']
            demand: ['games:green-green', 'religion:orange-blue', 'religion:green-white', 'games:green-pink', 'games:yellow-green',
              'bread:pink-pink', 'religion:white-white', 'bread:orange-green', 'bread:green-green']
    TrajanSampleRequest:
      value:
        seed: ostia
        view:
          seat: 0
          table:
            game: trajan
            format: 1
            options: {lap_length: 21, quick_setup: false}
            quarter: 1
            time: 0
            turn: 0
            pending:
            - {decision: fill_tray, tray: null}
            lifted: []
            extra_spent: false
            demands: []
            forum: [bread, extra_military, extra_trajan, extra_trajan, extra_trajan, games, games, games, games, religion,
              religion, religion, senate_3, senate_4, wild_demand]
            provinces:
              alpes:
                tile: bread
                legionnaires: []
              raetia:
                tile: bread
                legionnaires: []
              noricum:
                tile: bread
                legionnaires: []
              narbonensis:
                tile: wild_demand
                legionnaires: []
              lugudunensis:
                tile: wild_construction
                legionnaires: []
              belgica:
                tile: wild_extra
                legionnaires: []
              germania_superior:
                tile: bread
                legionnaires: []
              aquitania:
                tile: religion
                legionnaires: []
              britannia:
                tile: wild_extra
                legionnaires: []
              germania_inferior:
                tile: extra_seaport
                legionnaires: []
            sites:
            - - tile: door_3
                workers: []
              - tile: window_2
                workers: []
              - tile: door_5
                workers: []
              - tile: stairs_3
                workers: []
              - tile: window_3
                workers: []
            - - tile: stairs_2
                workers: []
              - tile: fountain_4
                workers: []
              - tile: roof_4
                workers: []
              - tile: window_4
                workers: []
              - tile: roof_3
                workers: []
            - - tile: stairs_4
                workers: []
              - tile: roof_5
                workers: []
              - tile: fountain_5
                workers: []
              - tile: door_2
                workers: []
              - tile: roof_2
                workers: []
            - - tile: fountain_2
                workers: []
              - tile: window_5
                workers: []
              - tile: stairs_5
                workers: []
              - tile: door_4
                workers: []
              - tile: fountain_3
                workers: []
            senate:
            - {seat: 3, space: 0}
            - {seat: 2, space: 0}
            - {seat: 1, space: 0}
            - {seat: 0, space: 0}
            senate_bonus_tiles: [wine_fish, yellow_tiles]
            ships: {identical: front, pairs: front, different: front}
            discards:
              left: [wine]
              right: [fruit]
            out_forum_tiles: []
            out_trajan_tiles: []
            out_demands: []
            round: 1
            seats:
            - trays:
                seaport: []
                forum: []
                military: []
                senate: []
                trajan: []
                construction: []
              slots: []
              arch: seaport
              plus_two: []
              display: []
              forum_tiles: []
              kept_tiles: []
              construction_tiles: []
              bonus_tiles:
              - {tile: games, side: yellow}
              leader: null
              supply: 13
              camp_workers: 1
              camp_legionnaires: 1
              points: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0}
              hand: []
              hand_count: 0
              votes: 0
            - trays:
                seaport: []
                forum: []
                military: []
                senate: []
                trajan: []
                construction: []
              slots: []
              arch: seaport
              plus_two: []
              display: []
              forum_tiles: []
              kept_tiles: []
              construction_tiles: []
              bonus_tiles:
              - {tile: legionnaires, side: yellow}
              leader: null
              supply: 13
              camp_workers: 1
              camp_legionnaires: 1
              points: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0}
              hand: null
              hand_count: 0
              votes: 0
            - trays:
                seaport: []
                forum: []
                military: []
                senate: []
                trajan: []
                construction: []
              slots: []
              arch: seaport
              plus_two: []
              display: []
              forum_tiles: []
              kept_tiles: []
              construction_tiles: []
              bonus_tiles:
              - {tile: workers, side: yellow}
              leader: null
              supply: 13
              camp_workers: 1
              camp_legionnaires: 1
              points: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0}
              hand: null
              hand_count: 0
              votes: 0
            - trays:
                seaport: []
                forum: []
                military: []
                senate: []
                trajan: []
                construction: []
              slots: []
              arch: seaport
              plus_two: []
              display: []
              forum_tiles: []
              kept_tiles: []
              construction_tiles: []
              bonus_tiles:
              - {tile: bread, side: yellow}
              leader: null
              supply: 13
              camp_workers: 1
              camp_legionnaires: 1
              points: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0}
              hand: null
              hand_count: 0
              votes: 0
            deck_count: 58
            forum_pile_count: 48
            extra_pile_count: 9
            demand_pile_count: 15
            bonus_pile_count: 6
            trajan_stack_tops:
              points: {tile: 'points:green-green', count: 9}
              cards: {tile: 'cards:blue-blue', count: 9}
              plus_two: {tile: 'plus_two:pink-pink', count: 9}
              workers: {tile: 'workers_2:orange-orange', count: 9}
              legionnaires: {tile: 'legionnaires_1:green-blue', count: 9}
              demand: {tile: 'games:green-green', count: 9}
    TrajanPlayoutsRequest:
      value:
        actions:
        - type: fill_tray
          seat: 0
          colours: [yellow, yellow]
        count: 2
        seed: ostia
        view:
          seat: 0
          table:
            game: trajan
            format: 1
            options: {lap_length: 21, quick_setup: false}
            quarter: 1
            time: 0
            turn: 0
            pending:
            - {decision: fill_tray, tray: null}
            lifted: []
            extra_spent: false
            demands: []
            forum: [bread, extra_military, extra_trajan, extra_trajan, extra_trajan, games, games, games, games, religion,
              religion, religion, senate_3, senate_4, wild_demand]
            provinces:
              alpes:
                tile: bread
                legionnaires: []
              raetia:
                tile: bread
                legionnaires: []
              noricum:
                tile: bread
                legionnaires: []
              narbonensis:
                tile: wild_demand
                legionnaires: []
              lugudunensis:
                tile: wild_construction
                legionnaires: []
              belgica:
                tile: wild_extra
                legionnaires: []
              germania_superior:
                tile: bread
                legionnaires: []
              aquitania:
                tile: religion
                legionnaires: []
              britannia:
                tile: wild_extra
                legionnaires: []
              germania_inferior:
                tile: extra_seaport
                legionnaires: []
            sites:
            - - tile: door_3
                workers: []
              - tile: window_2
                workers: []
              - tile: door_5
                workers: []
              - tile: stairs_3
                workers: []
              - tile: window_3
                workers: []
            - - tile: stairs_2
                workers: []
              - tile: fountain_4
                workers: []
              - tile: roof_4
                workers: []
              - tile: window_4
                workers: []
              - tile: roof_3
                workers: []
            - - tile: stairs_4
                workers: []
              - tile: roof_5
                workers: []
              - tile: fountain_5
                workers: []
              - tile: door_2
                workers: []
              - tile: roof_2
                workers: []
            - - tile: fountain_2
                workers: []
              - tile: window_5
                workers: []
              - tile: stairs_5
                workers: []
              - tile: door_4
                workers: []
              - tile: fountain_3
                workers: []
            senate:
            - {seat: 3, space: 0}
            - {seat: 2, space: 0}
            - {seat: 1, space: 0}
            - {seat: 0, space: 0}
            senate_bonus_tiles: [wine_fish, yellow_tiles]
            ships: {identical: front, pairs: front, different: front}
            discards:
              left: [wine]
              right: [fruit]
            out_forum_tiles: []
            out_trajan_tiles: []
            out_demands: []
            round: 1
            seats:
            - trays:
                seaport: []
                forum: []
                military: []
                senate: []
                trajan: []
                construction: []
              slots: []
              arch: seaport
              plus_two: []
              display: []
              forum_tiles: []
              kept_tiles: []
              construction_tiles: []
              bonus_tiles:
              - {tile: games, side: yellow}
              leader: null
              supply: 13
              camp_workers: 1
              camp_legionnaires: 1
              points: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0}
              hand: []
              hand_count: 0
              votes: 0
            - trays:
                seaport: []
                forum: []
                military: []
                senate: []
                trajan: []
                construction: []
              slots: []
              arch: seaport
              plus_two: []
              display: []
              forum_tiles: []
              kept_tiles: []
              construction_tiles: []
              bonus_tiles:
              - {tile: legionnaires, side: yellow}
              leader: null
              supply: 13
              camp_workers: 1
              camp_legionnaires: 1
              points: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0}
              hand: null
              hand_count: 0
              votes: 0
            - trays:
                seaport: []
                forum: []
                military: []
                senate: []
                trajan: []
                construction: []
              slots: []
              arch: seaport
              plus_two: []
              display: []
              forum_tiles: []
              kept_tiles: []
              construction_tiles: []
              bonus_tiles:
              - {tile: workers, side: yellow}
              leader: null
              supply: 13
              camp_workers: 1
              camp_legionnaires: 1
              points: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0}
              hand: null
              hand_count: 0
              votes: 0
            - trays:
                seaport: []
                forum: []
                military: []
                senate: []
                trajan: []
                construction: []
              slots: []
              arch: seaport
              plus_two: []
              display: []
              forum_tiles: []
              kept_tiles: []
              construction_tiles: []
              bonus_tiles:
              - {tile: bread, side: yellow}
              leader: null
              supply: 13
              camp_workers: 1
              camp_legionnaires: 1
              points: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0}
              hand: null
              hand_count: 0
              votes: 0
            deck_count: 58
            forum_pile_count: 48
            extra_pile_count: 9
            demand_pile_count: 15
            bonus_pile_count: 6
            trajan_stack_tops:
              points: {tile: 'points:green-green', count: 9}
              cards: {tile: 'cards:blue-blue', count: 9}
              plus_two: {tile: 'plus_two:pink-pink', count: 9}
              workers: {tile: 'workers_2:orange-orange', count: 9}
              legionnaires: {tile: 'legionnaires_1:green-blue', count: 9}
              demand: {tile: 'games:green-green', count: 9}
    TrajanAutoplayRequest:
      value:
        seats: [0]
        level: random
        seed: ostia
        limit: 1
        include: [status, events]
        state:
          game: trajan
          format: 1
          options: {lap_length: 21, quick_setup: false}
          quarter: 1
          time: 0
          turn: 0
          pending:
          - {decision: fill_tray, tray: null}
          lifted: []
          extra_spent: false
          demands: []
          forum: [bread, extra_military, extra_trajan, extra_trajan, extra_trajan, games, games, games, games, religion, religion,
            religion, senate_3, senate_4, wild_demand]
          provinces:
            alpes:
              tile: bread
              legionnaires: []
            raetia:
              tile: bread
              legionnaires: []
            noricum:
              tile: bread
              legionnaires: []
            narbonensis:
              tile: wild_demand
              legionnaires: []
            lugudunensis:
              tile: wild_construction
              legionnaires: []
            belgica:
              tile: wild_extra
              legionnaires: []
            germania_superior:
              tile: bread
              legionnaires: []
            aquitania:
              tile: religion
              legionnaires: []
            britannia:
              tile: wild_extra
              legionnaires: []
            germania_inferior:
              tile: extra_seaport
              legionnaires: []
          sites:
          - - tile: door_3
              workers: []
            - tile: window_2
              workers: []
            - tile: door_5
              workers: []
            - tile: stairs_3
              workers: []
            - tile: window_3
              workers: []
          - - tile: stairs_2
              workers: []
            - tile: fountain_4
              workers: []
            - tile: roof_4
              workers: []
            - tile: window_4
              workers: []
            - tile: roof_3
              workers: []
          - - tile: stairs_4
              workers: []
            - tile: roof_5
              workers: []
            - tile: fountain_5
              workers: []
            - tile: door_2
              workers: []
            - tile: roof_2
              workers: []
          - - tile: fountain_2
              workers: []
            - tile: window_5
              workers: []
            - tile: stairs_5
              workers: []
            - tile: door_4
              workers: []
            - tile: fountain_3
              workers: []
          senate:
          - {seat: 3, space: 0}
          - {seat: 2, space: 0}
          - {seat: 1, space: 0}
          - {seat: 0, space: 0}
          senate_bonus_tiles: [wine_fish, yellow_tiles]
          ships: {identical: front, pairs: front, different: front}
          discards:
            left: [wine]
            right: [fruit]
          out_forum_tiles: []
          out_trajan_tiles: []
          out_demands: []
          seats:
          - trays:
              seaport: []
              forum: []
              military: []
              senate: []
              trajan: []
              construction: []
            slots: []
            arch: seaport
            plus_two: []
            display: []
            forum_tiles: []
            kept_tiles: []
            construction_tiles: []
            bonus_tiles:
            - {tile: games, side: yellow}
            leader: null
            supply: 13
            camp_workers: 1
            camp_legionnaires: 1
            points: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0}
            hand: []
          - trays:
              seaport: []
              forum: []
              military: []
              senate: []
              trajan: []
              construction: []
            slots: []
            arch: seaport
            plus_two: []
            display: []
            forum_tiles: []
            kept_tiles: []
            construction_tiles: []
            bonus_tiles:
            - {tile: legionnaires, side: yellow}
            leader: null
            supply: 13
            camp_workers: 1
            camp_legionnaires: 1
            points: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0}
            hand: []
          - trays:
              seaport: []
              forum: []
              military: []
              senate: []
              trajan: []
              construction: []
            slots: []
            arch: seaport
            plus_two: []
            display: []
            forum_tiles: []
            kept_tiles: []
            construction_tiles: []
            bonus_tiles:
            - {tile: workers, side: yellow}
            leader: null
            supply: 13
            camp_workers: 1
            camp_legionnaires: 1
            points: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0}
            hand: []
          - trays:
              seaport: []
              forum: []
              military: []
              senate: []
              trajan: []
              construction: []
            slots: []
            arch: seaport
            plus_two: []
            display: []
            forum_tiles: []
            kept_tiles: []
            construction_tiles: []
            bonus_tiles:
            - {tile: bread, side: yellow}
            leader: null
            supply: 13
            camp_workers: 1
            camp_legionnaires: 1
            points: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0}
            hand: []
          deck: [fruit, jewellery, furs, jewellery, jewellery, ceramics, wheat, fruit, furs, cattle, fish, cattle, fruit,
            oil, cattle, fish, scrolls, fish, oil, gems, wine, columns, oil, wine, oil, furs, scrolls, jewellery, wheat, fruit,
            gems, cattle, scrolls, jewellery, furs, scrolls, gems, fish, wheat, wine, fish, cattle, ceramics, gems, ceramics,
            columns, ceramics, columns, gems, wheat, oil, ceramics, furs, columns, columns, scrolls, wheat, wine]
          forum_pile: [religion, senate_5, religion, religion, extra_military, religion, extra_construction, wild_commodity,
            religion, extra_senate, wild_demand, games, senate_3, senate_2, religion, bread, religion, bread, senate_4, games,
            bread, religion, extra_forum, senate_4, games, games, senate_2, games, games, games, bread, wild_commodity, bread,
            religion, games, religion, senate_5, senate_5, senate_2, bread, bread, bread, games, bread, games, wild_construction,
            wild_commodity, senate_3]
          extra_pile: [extra_seaport, extra_military, extra_seaport, extra_senate, extra_construction, extra_senate, extra_construction,
            extra_forum, extra_forum]
          demand_pile: [games, games, bread, bread, bread, religion, games, bread, religion, games, religion, games, religion,
            bread, religion]
          bonus_pile: [jewellery_gems, scrolls_oil, columns_furs, fruit_ceramics, cattle_wheat, religion]
          trajan_stacks:
            points: ['points:green-green', 'points:orange-orange', 'points:yellow-yellow', 'points:yellow-white', 'points:blue-blue',
              'points:pink-pink', 'points:white-white', 'points:orange-white', 'points:white-blue']
            cards: ['cards:blue-blue', 'cards:orange-orange', 'cards:yellow-orange', 'cards:white-pink', 'cards:white-blue',
              'cards:yellow-yellow', 'cards:yellow-green', 'cards:orange-blue', 'cards:green-pink']
            plus_two: ['plus_two:pink-pink', 'plus_two:orange-pink', 'plus_two:pink-blue', 'plus_two:green-white', 'plus_two:white-pink',
              'plus_two:yellow-pink', 'plus_two:white-pink', 'plus_two:green-pink', 'plus_two:white-white']
            workers: ['workers_2:orange-orange', 'workers_1:yellow-orange', 'workers_1:orange-pink', 'workers_2:yellow-yellow',
              'workers_1:green-blue', 'workers_1:orange-white', 'workers_2:yellow-blue', 'workers_2:yellow-orange', 'workers_1:orange-green']
            legionnaires: ['legionnaires_1:green-blue', 'legionnaires_2:yellow-green', 'legionnaires_2:orange-blue', 'legionnaires_2:yellow-white',
              'legionnaires_1:blue-blue', 'legionnaires_1:pink-blue', 'legionnaires_1:yellow-blue', 'legionnaires_1:white-blue',
              'legionnaires_2:yellow-pink']
            demand: ['games:green-green', 'religion:orange-blue', 'religion:green-white', 'games:green-pink', 'games:yellow-green',
              'bread:pink-pink', 'religion:white-white', 'bread:orange-green', 'bread:green-green']
    TrajanAutoplayReply:
      value:
        status:
          finished: false
          to_act:
          - {seat: 0, decision: fill_tray}
          winners: []
        events:
        - type: acted
          seat: 0
          action:
            type: fill_tray
            seat: 0
            colours: [yellow, white]
          revealed: false
        - type: tray_filled
          seat: 0
          tray: seaport
          colours: [yellow, white]
        actions:
        - type: fill_tray
          seat: 0
          colours: [yellow, white]
    TrajanTallyRequest:
      value:
        seats:
        - hand_cards: 3
          camp_workers: 1
          site_workers: 5
          construction: [door, door, roof]
          display: [wine, fish]
          forum_tiles: [wild_construction, bread]
          bonus_tiles:
          - {tile: wine_fish, side: yellow}
          track: 87
        - site_workers: 3
          bonus_tiles:
          - {tile: workers, side: grey}
          track: 101
        election: [1, 0]
    TrajanTallyReply:
      value:
        winners: [0]
        scores:
        - seat: 0
          points: 107
          breakdown: {track: 87, hand_cards: 3, camp_workers: 1, camp_legionnaires: 0, unfinished_trajan_tiles: 0, construction_sets: 10,
            bonus_tiles: 6}
          rank: 1
          bonus_tiles:
          - {tile: wine_fish, side: yellow, points: 6}
        - seat: 1
          points: 103
          breakdown: {track: 101, hand_cards: 0, camp_workers: 0, camp_legionnaires: 0, unfinished_trajan_tiles: 0, construction_sets: 0,
            bonus_tiles: 2}
          rank: 2
          bonus_tiles:
          - {tile: workers, side: grey, points: 2}
        events:
        - {type: track_counted, seat: 0, points: 87}
        - {type: scored, seat: 0, category: hand_cards, points: 3}
        - {type: scored, seat: 0, category: camp_workers, points: 1}
        - {type: set_counted, seat: 0, construction: door, tiles: 2, wildcards: 1, points: 10}
        - {type: bonus_tile_counted, seat: 0, tile: wine_fish, side: yellow, count: 2, wildcards: 0, points: 6}
        - {type: track_counted, seat: 1, points: 101}
        - {type: bonus_tile_counted, seat: 1, tile: workers, side: grey, count: 3, wildcards: 0, points: 2}
        - type: game_ended
          winners: [0]
    TrajanComposeReply:
      value:
        status:
          finished: false
          to_act:
          - {seat: 0, decision: sow}
          winners: []
        scores:
        - seat: 0
          points: 0
          breakdown: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0, hand_cards: 0, camp_workers: 0,
            camp_legionnaires: 0, unfinished_trajan_tiles: 0, construction_sets: 0, bonus_tiles: 0}
          rank: null
        - seat: 1
          points: 0
          breakdown: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0, hand_cards: 0, camp_workers: 0,
            camp_legionnaires: 0, unfinished_trajan_tiles: 0, construction_sets: 0, bonus_tiles: 0}
          rank: null
        - seat: 2
          points: 0
          breakdown: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0, hand_cards: 0, camp_workers: 0,
            camp_legionnaires: 0, unfinished_trajan_tiles: 0, construction_sets: 0, bonus_tiles: 0}
          rank: null
        - seat: 3
          points: 0
          breakdown: {trajan_tiles: 0, ships: 0, provinces: 0, senate: 0, construction: 0, demands: 0, hand_cards: 0, camp_workers: 0,
            camp_legionnaires: 0, unfinished_trajan_tiles: 0, construction_sets: 0, bonus_tiles: 0}
          rank: null
    RomansGoHomeNewReply:
      value:
        setup:
          players: 4
          seed: ostia
          options:
            neutrals: 0
            forts: [-3, -2, -2, -1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8]
            wall_order: lowest
            powers: face_up
        state:
          game: romans-go-home
          format: 1
          options:
            neutrals: 0
            forts: [-3, -2, -2, -1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8]
            wall_order: lowest
            powers: face_up
          round: 1
          pending:
          - {seat: 0, decision: place}
          - {seat: 1, decision: place}
          - {seat: 2, decision: place}
          - {seat: 3, decision: place}
          wall:
          - {position: 0, value: -2}
          - {position: 1, value: -1}
          - {position: 2, value: 3}
          - {position: 3, value: -2}
          - {position: 4, value: 2}
          - {position: 5, value: 5}
          battle: null
          out_forts: []
          clans:
          - face_up: []
            fresh: null
            discarded: []
            forts: []
            hand: [archer, axe, chariot, druid, queen, rider, sword]
            face_down: []
            undrawn: [chariot, collector]
            later_decks:
            - [axe, chariot, queen, collector, sword, rider, druid, chariot, archer]
            - [chariot, chariot, axe, queen, rider, archer, sword, collector, druid]
          - face_up: []
            fresh: null
            discarded: []
            forts: []
            hand: [archer, axe, chariot, collector, druid, queen, rider]
            face_down: []
            undrawn: [chariot, sword]
            later_decks:
            - [axe, druid, queen, chariot, rider, archer, sword, collector, chariot]
            - [chariot, rider, druid, queen, archer, collector, sword, chariot, axe]
          - face_up: []
            fresh: null
            discarded: []
            forts: []
            hand: [axe, chariot, chariot, collector, druid, queen, sword]
            face_down: []
            undrawn: [archer, rider]
            later_decks:
            - [rider, sword, collector, druid, chariot, archer, chariot, queen, axe]
            - [chariot, collector, rider, druid, sword, archer, chariot, axe, queen]
          - face_up: []
            fresh: null
            discarded: []
            forts: []
            hand: [archer, chariot, collector, druid, queen, rider, sword]
            face_down: []
            undrawn: [axe, chariot]
            later_decks:
            - [druid, chariot, queen, chariot, rider, collector, sword, archer, axe]
            - [sword, druid, axe, chariot, chariot, queen, rider, collector, archer]
          fort_pile: [7, 4, 1, -3, 8, 4, 5, 3, 7, 6, 6, 2]
        status:
          finished: false
          to_act:
          - {seat: 0, decision: place}
          - {seat: 1, decision: place}
          - {seat: 2, decision: place}
          - {seat: 3, decision: place}
          winners: []
        legal_actions:
        - type: place
          seat: 0
          cards: [archer]
        - type: place
          seat: 0
          cards: [axe]
        - type: place
          seat: 0
          cards: [chariot]
        - type: place
          seat: 0
          cards: [druid]
        - type: place
          seat: 0
          cards: [queen]
        - type: place
          seat: 0
          cards: [rider]
        - type: place
          seat: 0
          cards: [sword]
        - type: place
          seat: 1
          cards: [archer]
        - type: place
          seat: 1
          cards: [axe]
        - type: place
          seat: 1
          cards: [chariot]
        - type: place
          seat: 1
          cards: [collector]
        - type: place
          seat: 1
          cards: [druid]
        - type: place
          seat: 1
          cards: [queen]
        - type: place
          seat: 1
          cards: [rider]
        - type: place
          seat: 2
          cards: [axe]
        - type: place
          seat: 2
          cards: [chariot]
        - type: place
          seat: 2
          cards: [collector]
        - type: place
          seat: 2
          cards: [druid]
        - type: place
          seat: 2
          cards: [queen]
        - type: place
          seat: 2
          cards: [sword]
        - type: place
          seat: 3
          cards: [archer]
        - type: place
          seat: 3
          cards: [chariot]
        - type: place
          seat: 3
          cards: [collector]
        - type: place
          seat: 3
          cards: [druid]
        - type: place
          seat: 3
          cards: [queen]
        - type: place
          seat: 3
          cards: [rider]
        - type: place
          seat: 3
          cards: [sword]
        scores:
        - seat: 0
          points: 0
          breakdown: {forts: 0, legion_forts: 0}
          rank: null
        - seat: 1
          points: 0
          breakdown: {forts: 0, legion_forts: 0}
          rank: null
        - seat: 2
          points: 0
          breakdown: {forts: 0, legion_forts: 0}
          rank: null
        - seat: 3
          points: 0
          breakdown: {forts: 0, legion_forts: 0}
          rank: null
        events:
        - type: round_started
          round: 1
          wall: [-2, -1, 3, -2, 2, 5]
        - type: cards_drawn
          seat: 0
          count: 7
          cards: [archer, axe, chariot, druid, queen, rider, sword]
        - type: cards_drawn
          seat: 1
          count: 7
          cards: [archer, axe, chariot, collector, druid, queen, rider]
        - type: cards_drawn
          seat: 2
          count: 7
          cards: [axe, chariot, chariot, collector, druid, queen, sword]
        - type: cards_drawn
          seat: 3
          count: 7
          cards: [archer, chariot, collector, druid, queen, rider, sword]
    RomansGoHomePosition:
      value:
        state:
          game: romans-go-home
          format: 1
          options:
            neutrals: 0
            forts: [-3, -2, -2, -1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8]
            wall_order: lowest
            powers: face_up
          round: 1
          pending:
          - {seat: 0, decision: place}
          - {seat: 1, decision: place}
          - {seat: 2, decision: place}
          - {seat: 3, decision: place}
          wall:
          - {position: 0, value: -2}
          - {position: 1, value: -1}
          - {position: 2, value: 3}
          - {position: 3, value: -2}
          - {position: 4, value: 2}
          - {position: 5, value: 5}
          battle: null
          out_forts: []
          clans:
          - face_up: []
            fresh: null
            discarded: []
            forts: []
            hand: [archer, axe, chariot, druid, queen, rider, sword]
            face_down: []
            undrawn: [chariot, collector]
            later_decks:
            - [axe, chariot, queen, collector, sword, rider, druid, chariot, archer]
            - [chariot, chariot, axe, queen, rider, archer, sword, collector, druid]
          - face_up: []
            fresh: null
            discarded: []
            forts: []
            hand: [archer, axe, chariot, collector, druid, queen, rider]
            face_down: []
            undrawn: [chariot, sword]
            later_decks:
            - [axe, druid, queen, chariot, rider, archer, sword, collector, chariot]
            - [chariot, rider, druid, queen, archer, collector, sword, chariot, axe]
          - face_up: []
            fresh: null
            discarded: []
            forts: []
            hand: [axe, chariot, chariot, collector, druid, queen, sword]
            face_down: []
            undrawn: [archer, rider]
            later_decks:
            - [rider, sword, collector, druid, chariot, archer, chariot, queen, axe]
            - [chariot, collector, rider, druid, sword, archer, chariot, axe, queen]
          - face_up: []
            fresh: null
            discarded: []
            forts: []
            hand: [archer, chariot, collector, druid, queen, rider, sword]
            face_down: []
            undrawn: [axe, chariot]
            later_decks:
            - [druid, chariot, queen, chariot, rider, collector, sword, archer, axe]
            - [sword, druid, axe, chariot, chariot, queen, rider, collector, archer]
          fort_pile: [7, 4, 1, -3, 8, 4, 5, 3, 7, 6, 6, 2]
    RomansGoHomeLegalActionsReply:
      value:
        status:
          finished: false
          to_act:
          - {seat: 0, decision: place}
          - {seat: 1, decision: place}
          - {seat: 2, decision: place}
          - {seat: 3, decision: place}
          winners: []
        legal_actions:
        - type: place
          seat: 0
          cards: [archer]
        - type: place
          seat: 0
          cards: [axe]
        - type: place
          seat: 0
          cards: [chariot]
        - type: place
          seat: 0
          cards: [druid]
        - type: place
          seat: 0
          cards: [queen]
        - type: place
          seat: 0
          cards: [rider]
        - type: place
          seat: 0
          cards: [sword]
        - type: place
          seat: 1
          cards: [archer]
        - type: place
          seat: 1
          cards: [axe]
        - type: place
          seat: 1
          cards: [chariot]
        - type: place
          seat: 1
          cards: [collector]
        - type: place
          seat: 1
          cards: [druid]
        - type: place
          seat: 1
          cards: [queen]
        - type: place
          seat: 1
          cards: [rider]
        - type: place
          seat: 2
          cards: [axe]
        - type: place
          seat: 2
          cards: [chariot]
        - type: place
          seat: 2
          cards: [collector]
        - type: place
          seat: 2
          cards: [druid]
        - type: place
          seat: 2
          cards: [queen]
        - type: place
          seat: 2
          cards: [sword]
        - type: place
          seat: 3
          cards: [archer]
        - type: place
          seat: 3
          cards: [chariot]
        - type: place
          seat: 3
          cards: [collector]
        - type: place
          seat: 3
          cards: [druid]
        - type: place
          seat: 3
          cards: [queen]
        - type: place
          seat: 3
          cards: [rider]
        - type: place
          seat: 3
          cards: [sword]
    RomansGoHomeApplyRequest:
      value:
        action:
          type: place
          seat: 0
          cards: [archer]
        describe: true
        state:
          game: romans-go-home
          format: 1
          options:
            neutrals: 0
            forts: [-3, -2, -2, -1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8]
            wall_order: lowest
            powers: face_up
          round: 1
          pending:
          - {seat: 0, decision: place}
          - {seat: 1, decision: place}
          - {seat: 2, decision: place}
          - {seat: 3, decision: place}
          wall:
          - {position: 0, value: -2}
          - {position: 1, value: -1}
          - {position: 2, value: 3}
          - {position: 3, value: -2}
          - {position: 4, value: 2}
          - {position: 5, value: 5}
          battle: null
          out_forts: []
          clans:
          - face_up: []
            fresh: null
            discarded: []
            forts: []
            hand: [archer, axe, chariot, druid, queen, rider, sword]
            face_down: []
            undrawn: [chariot, collector]
            later_decks:
            - [axe, chariot, queen, collector, sword, rider, druid, chariot, archer]
            - [chariot, chariot, axe, queen, rider, archer, sword, collector, druid]
          - face_up: []
            fresh: null
            discarded: []
            forts: []
            hand: [archer, axe, chariot, collector, druid, queen, rider]
            face_down: []
            undrawn: [chariot, sword]
            later_decks:
            - [axe, druid, queen, chariot, rider, archer, sword, collector, chariot]
            - [chariot, rider, druid, queen, archer, collector, sword, chariot, axe]
          - face_up: []
            fresh: null
            discarded: []
            forts: []
            hand: [axe, chariot, chariot, collector, druid, queen, sword]
            face_down: []
            undrawn: [archer, rider]
            later_decks:
            - [rider, sword, collector, druid, chariot, archer, chariot, queen, axe]
            - [chariot, collector, rider, druid, sword, archer, chariot, axe, queen]
          - face_up: []
            fresh: null
            discarded: []
            forts: []
            hand: [archer, chariot, collector, druid, queen, rider, sword]
            face_down: []
            undrawn: [axe, chariot]
            later_decks:
            - [druid, chariot, queen, chariot, rider, collector, sword, archer, axe]
            - [sword, druid, axe, chariot, chariot, queen, rider, collector, archer]
          fort_pile: [7, 4, 1, -3, 8, 4, 5, 3, 7, 6, 6, 2]
    RomansGoHomeApplyReply:
      value:
        state:
          game: romans-go-home
          format: 1
          options:
            neutrals: 0
            forts: [-3, -2, -2, -1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8]
            wall_order: lowest
            powers: face_up
          round: 1
          pending:
          - {seat: 0, decision: place}
          - {seat: 1, decision: place}
          - {seat: 2, decision: place}
          - {seat: 3, decision: place}
          wall:
          - {position: 0, value: -2}
          - {position: 1, value: -1}
          - {position: 2, value: 3}
          - {position: 3, value: -2}
          - {position: 4, value: 2}
          - {position: 5, value: 5}
          battle: null
          out_forts: []
          clans:
          - face_up: []
            fresh: null
            discarded: []
            forts: []
            hand: [axe, chariot, druid, queen, rider, sword]
            face_down: [archer]
            undrawn: [chariot, collector]
            later_decks:
            - [axe, chariot, queen, collector, sword, rider, druid, chariot, archer]
            - [chariot, chariot, axe, queen, rider, archer, sword, collector, druid]
          - face_up: []
            fresh: null
            discarded: []
            forts: []
            hand: [archer, axe, chariot, collector, druid, queen, rider]
            face_down: []
            undrawn: [chariot, sword]
            later_decks:
            - [axe, druid, queen, chariot, rider, archer, sword, collector, chariot]
            - [chariot, rider, druid, queen, archer, collector, sword, chariot, axe]
          - face_up: []
            fresh: null
            discarded: []
            forts: []
            hand: [axe, chariot, chariot, collector, druid, queen, sword]
            face_down: []
            undrawn: [archer, rider]
            later_decks:
            - [rider, sword, collector, druid, chariot, archer, chariot, queen, axe]
            - [chariot, collector, rider, druid, sword, archer, chariot, axe, queen]
          - face_up: []
            fresh: null
            discarded: []
            forts: []
            hand: [archer, chariot, collector, druid, queen, rider, sword]
            face_down: []
            undrawn: [axe, chariot]
            later_decks:
            - [druid, chariot, queen, chariot, rider, collector, sword, archer, axe]
            - [sword, druid, axe, chariot, chariot, queen, rider, collector, archer]
          fort_pile: [7, 4, 1, -3, 8, 4, 5, 3, 7, 6, 6, 2]
        status:
          finished: false
          to_act:
          - {seat: 0, decision: place}
          - {seat: 1, decision: place}
          - {seat: 2, decision: place}
          - {seat: 3, decision: place}
          winners: []
        legal_actions:
        - type: place
          seat: 0
          cards: [axe]
          text: Place the axe face down.
        - type: place
          seat: 0
          cards: [chariot]
          text: Place the chariot face down.
        - type: place
          seat: 0
          cards: [druid]
          text: Place the druid face down.
        - type: place
          seat: 0
          cards: [queen]
          text: Place the queen face down.
        - type: place
          seat: 0
          cards: [rider]
          text: Place the rider face down.
        - type: place
          seat: 0
          cards: [sword]
          text: Place the sword face down.
        - type: place
          seat: 1
          cards: [archer]
          text: Place the archer face down.
        - type: place
          seat: 1
          cards: [axe]
          text: Place the axe face down.
        - type: place
          seat: 1
          cards: [chariot]
          text: Place the chariot face down.
        - type: place
          seat: 1
          cards: [collector]
          text: Place the collector face down.
        - type: place
          seat: 1
          cards: [druid]
          text: Place the druid face down.
        - type: place
          seat: 1
          cards: [queen]
          text: Place the queen face down.
        - type: place
          seat: 1
          cards: [rider]
          text: Place the rider face down.
        - type: place
          seat: 2
          cards: [axe]
          text: Place the axe face down.
        - type: place
          seat: 2
          cards: [chariot]
          text: Place the chariot face down.
        - type: place
          seat: 2
          cards: [collector]
          text: Place the collector face down.
        - type: place
          seat: 2
          cards: [druid]
          text: Place the druid face down.
        - type: place
          seat: 2
          cards: [queen]
          text: Place the queen face down.
        - type: place
          seat: 2
          cards: [sword]
          text: Place the sword face down.
        - type: place
          seat: 3
          cards: [archer]
          text: Place the archer face down.
        - type: place
          seat: 3
          cards: [chariot]
          text: Place the chariot face down.
        - type: place
          seat: 3
          cards: [collector]
          text: Place the collector face down.
        - type: place
          seat: 3
          cards: [druid]
          text: Place the druid face down.
        - type: place
          seat: 3
          cards: [queen]
          text: Place the queen face down.
        - type: place
          seat: 3
          cards: [rider]
          text: Place the rider face down.
        - type: place
          seat: 3
          cards: [sword]
          text: Place the sword face down.
        scores:
        - seat: 0
          points: 0
          breakdown: {forts: 0, legion_forts: 0}
          rank: null
        - seat: 1
          points: 0
          breakdown: {forts: 0, legion_forts: 0}
          rank: null
        - seat: 2
          points: 0
          breakdown: {forts: 0, legion_forts: 0}
          rank: null
        - seat: 3
          points: 0
          breakdown: {forts: 0, legion_forts: 0}
          rank: null
        events:
        - type: acted
          seat: 0
          action:
            type: place
            seat: 0
            cards: [archer]
          revealed: false
          text: 'Seat 1: Place the archer face down.'
        - {type: cards_placed, seat: 0, count: 1, placed: 1, text: 'Seat 1 places a card, and has 1 face down.'}
    RomansGoHomeViewRequest:
      value:
        seat: 0
        state:
          game: romans-go-home
          format: 1
          options:
            neutrals: 0
            forts: [-3, -2, -2, -1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8]
            wall_order: lowest
            powers: face_up
          round: 1
          pending:
          - {seat: 0, decision: place}
          - {seat: 1, decision: place}
          - {seat: 2, decision: place}
          - {seat: 3, decision: place}
          wall:
          - {position: 0, value: -2}
          - {position: 1, value: -1}
          - {position: 2, value: 3}
          - {position: 3, value: -2}
          - {position: 4, value: 2}
          - {position: 5, value: 5}
          battle: null
          out_forts: []
          clans:
          - face_up: []
            fresh: null
            discarded: []
            forts: []
            hand: [archer, axe, chariot, druid, queen, rider, sword]
            face_down: []
            undrawn: [chariot, collector]
            later_decks:
            - [axe, chariot, queen, collector, sword, rider, druid, chariot, archer]
            - [chariot, chariot, axe, queen, rider, archer, sword, collector, druid]
          - face_up: []
            fresh: null
            discarded: []
            forts: []
            hand: [archer, axe, chariot, collector, druid, queen, rider]
            face_down: []
            undrawn: [chariot, sword]
            later_decks:
            - [axe, druid, queen, chariot, rider, archer, sword, collector, chariot]
            - [chariot, rider, druid, queen, archer, collector, sword, chariot, axe]
          - face_up: []
            fresh: null
            discarded: []
            forts: []
            hand: [axe, chariot, chariot, collector, druid, queen, sword]
            face_down: []
            undrawn: [archer, rider]
            later_decks:
            - [rider, sword, collector, druid, chariot, archer, chariot, queen, axe]
            - [chariot, collector, rider, druid, sword, archer, chariot, axe, queen]
          - face_up: []
            fresh: null
            discarded: []
            forts: []
            hand: [archer, chariot, collector, druid, queen, rider, sword]
            face_down: []
            undrawn: [axe, chariot]
            later_decks:
            - [druid, chariot, queen, chariot, rider, collector, sword, archer, axe]
            - [sword, druid, axe, chariot, chariot, queen, rider, collector, archer]
          fort_pile: [7, 4, 1, -3, 8, 4, 5, 3, 7, 6, 6, 2]
    RomansGoHomeViewReply:
      value:
        seat: 0
        table:
          game: romans-go-home
          format: 1
          options:
            neutrals: 0
            forts: [-3, -2, -2, -1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8]
            wall_order: lowest
            powers: face_up
          round: 1
          pending:
          - {seat: 0, decision: place}
          - {seat: 1, decision: place}
          - {seat: 2, decision: place}
          - {seat: 3, decision: place}
          wall:
          - {position: 0, value: -2}
          - {position: 1, value: -1}
          - {position: 2, value: 3}
          - {position: 3, value: -2}
          - {position: 4, value: 2}
          - {position: 5, value: 5}
          battle: null
          out_forts: []
          clans:
          - face_up: []
            fresh: null
            discarded: []
            forts: []
            neutral: false
            hand: [archer, axe, chariot, druid, queen, rider, sword]
            hand_count: 7
            face_down: []
            face_down_count: 0
            undrawn_count: 2
          - face_up: []
            fresh: null
            discarded: []
            forts: []
            neutral: false
            hand: null
            hand_count: 7
            face_down: null
            face_down_count: 0
            undrawn_count: 2
          - face_up: []
            fresh: null
            discarded: []
            forts: []
            neutral: false
            hand: null
            hand_count: 7
            face_down: null
            face_down_count: 0
            undrawn_count: 2
          - face_up: []
            fresh: null
            discarded: []
            forts: []
            neutral: false
            hand: null
            hand_count: 7
            face_down: null
            face_down_count: 0
            undrawn_count: 2
          fort_pile_count: 12
        status:
          finished: false
          to_act:
          - {seat: 0, decision: place}
          - {seat: 1, decision: place}
          - {seat: 2, decision: place}
          - {seat: 3, decision: place}
          winners: []
        legal_actions:
        - type: place
          seat: 0
          cards: [archer]
        - type: place
          seat: 0
          cards: [axe]
        - type: place
          seat: 0
          cards: [chariot]
        - type: place
          seat: 0
          cards: [druid]
        - type: place
          seat: 0
          cards: [queen]
        - type: place
          seat: 0
          cards: [rider]
        - type: place
          seat: 0
          cards: [sword]
        scores:
        - seat: 0
          points: 0
          breakdown: {forts: 0, legion_forts: 0}
          rank: null
        - seat: 1
          points: 0
          breakdown: {forts: 0, legion_forts: 0}
          rank: null
        - seat: 2
          points: 0
          breakdown: {forts: 0, legion_forts: 0}
          rank: null
        - seat: 3
          points: 0
          breakdown: {forts: 0, legion_forts: 0}
          rank: null
        projected_scores:
        - seat: 0
          points: 0
          breakdown: {forts: 0, legion_forts: 0}
          rank: null
        - seat: 1
          points: 0
          breakdown: {forts: 0, legion_forts: 0}
          rank: null
        - seat: 2
          points: 0
          breakdown: {forts: 0, legion_forts: 0}
          rank: null
        - seat: 3
          points: 0
          breakdown: {forts: 0, legion_forts: 0}
          rank: null
        events: []
    RomansGoHomeScoreReply:
      value:
        status:
          finished: false
          to_act:
          - {seat: 0, decision: place}
          - {seat: 1, decision: place}
          - {seat: 2, decision: place}
          - {seat: 3, decision: place}
          winners: []
        scores:
        - seat: 0
          points: 0
          breakdown: {forts: 0, legion_forts: 0}
          rank: null
        - seat: 1
          points: 0
          breakdown: {forts: 0, legion_forts: 0}
          rank: null
        - seat: 2
          points: 0
          breakdown: {forts: 0, legion_forts: 0}
          rank: null
        - seat: 3
          points: 0
          breakdown: {forts: 0, legion_forts: 0}
          rank: null
        projected_scores:
        - seat: 0
          points: 0
          breakdown: {forts: 0, legion_forts: 0}
          rank: null
        - seat: 1
          points: 0
          breakdown: {forts: 0, legion_forts: 0}
          rank: null
        - seat: 2
          points: 0
          breakdown: {forts: 0, legion_forts: 0}
          rank: null
        - seat: 3
          points: 0
          breakdown: {forts: 0, legion_forts: 0}
          rank: null
    RomansGoHomeReplayReply:
      value:
        status:
          finished: false
          to_act:
          - {seat: 0, decision: place}
          - {seat: 1, decision: place}
          - {seat: 2, decision: place}
          - {seat: 3, decision: place}
          winners: []
        scores:
        - seat: 0
          points: 0
          breakdown: {forts: 0, legion_forts: 0}
          rank: null
        - seat: 1
          points: 0
          breakdown: {forts: 0, legion_forts: 0}
          rank: null
        - seat: 2
          points: 0
          breakdown: {forts: 0, legion_forts: 0}
          rank: null
        - seat: 3
          points: 0
          breakdown: {forts: 0, legion_forts: 0}
          rank: null
    RomansGoHomeExpandRequest:
      value:
        lines:
        - actions:
          - type: place
            seat: 0
            cards: [archer]
        include: [status]
        state:
          game: romans-go-home
          format: 1
          options:
            neutrals: 0
            forts: [-3, -2, -2, -1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8]
            wall_order: lowest
            powers: face_up
          round: 1
          pending:
          - {seat: 0, decision: place}
          - {seat: 1, decision: place}
          - {seat: 2, decision: place}
          - {seat: 3, decision: place}
          wall:
          - {position: 0, value: -2}
          - {position: 1, value: -1}
          - {position: 2, value: 3}
          - {position: 3, value: -2}
          - {position: 4, value: 2}
          - {position: 5, value: 5}
          battle: null
          out_forts: []
          clans:
          - face_up: []
            fresh: null
            discarded: []
            forts: []
            hand: [archer, axe, chariot, druid, queen, rider, sword]
            face_down: []
            undrawn: [chariot, collector]
            later_decks:
            - [axe, chariot, queen, collector, sword, rider, druid, chariot, archer]
            - [chariot, chariot, axe, queen, rider, archer, sword, collector, druid]
          - face_up: []
            fresh: null
            discarded: []
            forts: []
            hand: [archer, axe, chariot, collector, druid, queen, rider]
            face_down: []
            undrawn: [chariot, sword]
            later_decks:
            - [axe, druid, queen, chariot, rider, archer, sword, collector, chariot]
            - [chariot, rider, druid, queen, archer, collector, sword, chariot, axe]
          - face_up: []
            fresh: null
            discarded: []
            forts: []
            hand: [axe, chariot, chariot, collector, druid, queen, sword]
            face_down: []
            undrawn: [archer, rider]
            later_decks:
            - [rider, sword, collector, druid, chariot, archer, chariot, queen, axe]
            - [chariot, collector, rider, druid, sword, archer, chariot, axe, queen]
          - face_up: []
            fresh: null
            discarded: []
            forts: []
            hand: [archer, chariot, collector, druid, queen, rider, sword]
            face_down: []
            undrawn: [axe, chariot]
            later_decks:
            - [druid, chariot, queen, chariot, rider, collector, sword, archer, axe]
            - [sword, druid, axe, chariot, chariot, queen, rider, collector, archer]
          fort_pile: [7, 4, 1, -3, 8, 4, 5, 3, 7, 6, 6, 2]
    RomansGoHomeSampleRequest:
      value:
        seed: ostia
        view:
          seat: 0
          table:
            game: romans-go-home
            format: 1
            options:
              neutrals: 0
              forts: [-3, -2, -2, -1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8]
              wall_order: lowest
              powers: face_up
            round: 1
            pending:
            - {seat: 0, decision: place}
            - {seat: 1, decision: place}
            - {seat: 2, decision: place}
            - {seat: 3, decision: place}
            wall:
            - {position: 0, value: -2}
            - {position: 1, value: -1}
            - {position: 2, value: 3}
            - {position: 3, value: -2}
            - {position: 4, value: 2}
            - {position: 5, value: 5}
            battle: null
            out_forts: []
            clans:
            - face_up: []
              fresh: null
              discarded: []
              forts: []
              neutral: false
              hand: [archer, axe, chariot, druid, queen, rider, sword]
              hand_count: 7
              face_down: []
              face_down_count: 0
              undrawn_count: 2
            - face_up: []
              fresh: null
              discarded: []
              forts: []
              neutral: false
              hand: null
              hand_count: 7
              face_down: null
              face_down_count: 0
              undrawn_count: 2
            - face_up: []
              fresh: null
              discarded: []
              forts: []
              neutral: false
              hand: null
              hand_count: 7
              face_down: null
              face_down_count: 0
              undrawn_count: 2
            - face_up: []
              fresh: null
              discarded: []
              forts: []
              neutral: false
              hand: null
              hand_count: 7
              face_down: null
              face_down_count: 0
              undrawn_count: 2
            fort_pile_count: 12
    RomansGoHomePlayoutsRequest:
      value:
        actions:
        - type: place
          seat: 0
          cards: [archer]
        count: 2
        seed: ostia
        view:
          seat: 0
          table:
            game: romans-go-home
            format: 1
            options:
              neutrals: 0
              forts: [-3, -2, -2, -1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8]
              wall_order: lowest
              powers: face_up
            round: 1
            pending:
            - {seat: 0, decision: place}
            - {seat: 1, decision: place}
            - {seat: 2, decision: place}
            - {seat: 3, decision: place}
            wall:
            - {position: 0, value: -2}
            - {position: 1, value: -1}
            - {position: 2, value: 3}
            - {position: 3, value: -2}
            - {position: 4, value: 2}
            - {position: 5, value: 5}
            battle: null
            out_forts: []
            clans:
            - face_up: []
              fresh: null
              discarded: []
              forts: []
              neutral: false
              hand: [archer, axe, chariot, druid, queen, rider, sword]
              hand_count: 7
              face_down: []
              face_down_count: 0
              undrawn_count: 2
            - face_up: []
              fresh: null
              discarded: []
              forts: []
              neutral: false
              hand: null
              hand_count: 7
              face_down: null
              face_down_count: 0
              undrawn_count: 2
            - face_up: []
              fresh: null
              discarded: []
              forts: []
              neutral: false
              hand: null
              hand_count: 7
              face_down: null
              face_down_count: 0
              undrawn_count: 2
            - face_up: []
              fresh: null
              discarded: []
              forts: []
              neutral: false
              hand: null
              hand_count: 7
              face_down: null
              face_down_count: 0
              undrawn_count: 2
            fort_pile_count: 12
    RomansGoHomeAutoplayRequest:
      value:
        seats: [0]
        level: random
        seed: ostia
        limit: 1
        include: [status, events]
        state:
          game: romans-go-home
          format: 1
          options:
            neutrals: 0
            forts: [-3, -2, -2, -1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8]
            wall_order: lowest
            powers: face_up
          round: 1
          pending:
          - {seat: 0, decision: place}
          - {seat: 1, decision: place}
          - {seat: 2, decision: place}
          - {seat: 3, decision: place}
          wall:
          - {position: 0, value: -2}
          - {position: 1, value: -1}
          - {position: 2, value: 3}
          - {position: 3, value: -2}
          - {position: 4, value: 2}
          - {position: 5, value: 5}
          battle: null
          out_forts: []
          clans:
          - face_up: []
            fresh: null
            discarded: []
            forts: []
            hand: [archer, axe, chariot, druid, queen, rider, sword]
            face_down: []
            undrawn: [chariot, collector]
            later_decks:
            - [axe, chariot, queen, collector, sword, rider, druid, chariot, archer]
            - [chariot, chariot, axe, queen, rider, archer, sword, collector, druid]
          - face_up: []
            fresh: null
            discarded: []
            forts: []
            hand: [archer, axe, chariot, collector, druid, queen, rider]
            face_down: []
            undrawn: [chariot, sword]
            later_decks:
            - [axe, druid, queen, chariot, rider, archer, sword, collector, chariot]
            - [chariot, rider, druid, queen, archer, collector, sword, chariot, axe]
          - face_up: []
            fresh: null
            discarded: []
            forts: []
            hand: [axe, chariot, chariot, collector, druid, queen, sword]
            face_down: []
            undrawn: [archer, rider]
            later_decks:
            - [rider, sword, collector, druid, chariot, archer, chariot, queen, axe]
            - [chariot, collector, rider, druid, sword, archer, chariot, axe, queen]
          - face_up: []
            fresh: null
            discarded: []
            forts: []
            hand: [archer, chariot, collector, druid, queen, rider, sword]
            face_down: []
            undrawn: [axe, chariot]
            later_decks:
            - [druid, chariot, queen, chariot, rider, collector, sword, archer, axe]
            - [sword, druid, axe, chariot, chariot, queen, rider, collector, archer]
          fort_pile: [7, 4, 1, -3, 8, 4, 5, 3, 7, 6, 6, 2]
    RomansGoHomeAutoplayReply:
      value:
        status:
          finished: false
          to_act:
          - {seat: 0, decision: place}
          - {seat: 1, decision: place}
          - {seat: 2, decision: place}
          - {seat: 3, decision: place}
          winners: []
        events:
        - type: acted
          seat: 0
          action:
            type: place
            seat: 0
            cards: [archer]
          revealed: false
        - {type: cards_placed, seat: 0, count: 1, placed: 1}
        actions:
        - type: place
          seat: 0
          cards: [archer]
    RomansGoHomeBattleReply:
      value:
        outcomes:
        - seduction: {seat: 1, target: 0, card: archer}
          totals: [2, 5]
          captor: 1
          events:
          - type: card_revealed
            seat: 0
            card: druid
            face_up: [archer, druid]
          - type: card_revealed
            seat: 1
            card: queen
            face_up: [queen]
          - {type: card_seduced, seat: 1, target: 0, card: archer, strength: 5}
          - type: totals_counted
            totals:
            - seat: 0
              cards: [archer, druid]
              total: 2
            - seat: 1
              cards: [queen]
              total: 5
          - {type: battle_won, seat: 1, total: 5}
          - type: cards_discarded
            seat: 1
            cards: [queen]
            cause: capture
        - seduction: {seat: 1, target: 0, card: druid}
          totals: [5, 2]
          captor: 0
          events:
          - type: card_revealed
            seat: 0
            card: druid
            face_up: [archer, druid]
          - type: card_revealed
            seat: 1
            card: queen
            face_up: [queen]
          - {type: card_seduced, seat: 1, target: 0, card: druid, strength: 2}
          - type: totals_counted
            totals:
            - seat: 0
              cards: [archer, druid]
              total: 5
            - seat: 1
              cards: [queen]
              total: 2
          - {type: battle_won, seat: 0, total: 5}
          - {type: power_due, seat: 0, decision: choose_fort}
          - {type: card_stayed, seat: 0, card: druid, cause: seduced}
          - type: cards_discarded
            seat: 0
            cards: [archer]
            cause: capture
        - seduction: null
          totals: [7, 1]
          captor: 0
          events:
          - type: card_revealed
            seat: 0
            card: druid
            face_up: [archer, druid]
          - type: card_revealed
            seat: 1
            card: queen
            face_up: [queen]
          - type: totals_counted
            totals:
            - seat: 0
              cards: [archer, druid]
              total: 7
            - seat: 1
              cards: [queen]
              total: 1
          - {type: battle_won, seat: 0, total: 7}
          - {type: power_due, seat: 0, decision: choose_fort}
          - type: cards_discarded
            seat: 0
            cards: [archer, druid]
            cause: capture
    RomansGoHomeComposeReply:
      value:
        status:
          finished: false
          to_act:
          - {seat: 0, decision: place}
          - {seat: 1, decision: place}
          - {seat: 2, decision: place}
          - {seat: 3, decision: place}
          winners: []
        scores:
        - seat: 0
          points: -5
          breakdown: {forts: 0, legion_forts: -5}
          rank: null
        - seat: 1
          points: 15
          breakdown: {forts: 15, legion_forts: 0}
          rank: null
        - seat: 2
          points: 0
          breakdown: {forts: 0, legion_forts: 0}
          rank: null
        - seat: 3
          points: 0
          breakdown: {forts: 0, legion_forts: 0}
          rank: null
