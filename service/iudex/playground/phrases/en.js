import { counted } from "../words.js";

/** @typedef {(text: string) => string} OfText */
/** @typedef {(count: number) => string} OfCount */
/** @typedef {import("../dialog.js").Question} Question */

export const en = {
  title: "Iudex playground",
  page: {
    docs: "API docs",
    welcome: "Take a seat.",
    lead: "Play against bots, around one screen, or with friends far away. Iudex keeps the rules and the score.",
    atTable: "Playing with the real box?",
    scores: "Scores",
    itemised: "Itemised scores",
    log: "Log",
  },
  tools: {
    all: "Game",
    undo: "Undo",
    pace: "Pace",
    help: "Help",
    save: "Save",
    load: "Load",
    new: "New game",
    matches: "Your games",
  },
  paces: {
    "By click": "By click",
    Slow: "Slow",
    Normal: "Normal",
    Fast: "Fast",
    Instant: "Instant",
  },
  howToPlay:
    "Whatever has a golden outline can be played. To read a piece without playing it, point at it, or press and hold it. Tab goes through your choices, the arrow keys through all pieces, Enter plays and Escape drops what you have picked.",
  close: "Close",
  cancel: "Cancel",
  copied: "Copied",

  waiting: "Waiting for the service…",
  keptMeanwhile: "Your game is kept, and this page tries again by itself.",
  tryAgain: "Try again",
  /** @type {OfCount} */
  answeredWith: (status) => `The service answered with ${status}.`,
  onHold: "The game is on hold.",
  broken: "Something went wrong on this page.",
  reloadIt: "Your game is kept: reload the page to go on.",
  noGames: "The games did not load.",
  notStarted: "The game cannot start.",
  notOpened: "The game was not opened.",
  notRestored: "Your last game was not restored.",
  notLoaded: "This file was not loaded.",
  notSaved: "The game was not saved.",
  notKept: "The browser cannot keep this game.",
  saveIt: "Its storage is full or switched off. Save the game as a file before you close this tab.",
  file: {
    tooLarge: "It is larger than 1 MiB.",
    unreadable: "It cannot be read.",
    notJson: "It is not JSON, or is nested too deeply.",
    shape: 'It must be an object with "game", "seats" and "record".',
    game: (/** @type {string[]} */ ids) => `Its "game" must be ${ids.join(" or ")}.`,
    roles: (/** @type {string[]} */ ids) =>
      `Its "seats" must be a list, each one of: ${ids.join(", ")}.`,
    names: 'The "names" of its record must be a list of names.',
    /** @type {OfCount} */
    seats: (players) => `Its "seats" must have one entry for each player: ${players}.`,
    /** @type {(number: number, action: string) => string} */
    refused: (number, action) => `Its action number ${number}, ${action}, is refused:`,
  },

  lobby: {
    back: "Back to your game",
    game: "Game",
    playerRange: (/** @type {number[]} */ counts) =>
      counts.length > 1 ? `${counts[0]}–${counts.at(-1)} players` : counted(counts[0], "player"),
    where: "Where to play",
    here: ["On this screen", "Against bots, or taking turns"],
    withFriends: ["With friends", "Each on their own screen, by a link"],
    players: "Players",
    seats: "Seats",
    title: "Title",
    optional: "optional",
    clock: "Clock",
    unlimited: "No clock",
    clockRuns: "What the time is for",
    clocks: { turn: "per turn", action: "per move" },
    aboutClock: {
      none: "Whoever is silent for a week can be replaced by a bot.",
      turn: "For all of a turn's moves. When it is up, a bot plays until the player is back.",
      action: "Each move starts it anew. When it is up, a bot plays until the player is back.",
    },
    byLot: "Draw the seats by lot",
    options: "Options",
    usual: "as usual",
    off: "no",
    reading: "Rules",
    readingsDiffer: "The game's sources differ a little. With this choice:",
    refused: (/** @type {string | null} */ field) =>
      field ? `${field}: the game cannot be set up with this.` : "It cannot be set up like this.",
    /** @type {(count: number, least: string, most: string) => string} */
    needs: (count, least, most) =>
      `${count > 1 ? `${count} whole numbers are` : "a whole number is"} needed, from ${least} to ${most}.`,
    seed: "Seed",
    random: "random",
    aboutSeed: "The same seed deals the same game.",
    start: "Start the game",
    invite: "Invite friends",
  },
  list: {
    matches: "Your matches",
    games: "Your games on this screen",
    /** @type {OfText} */
    against: (names) => `against ${names}`,
    /** @type {OfText} */
    watching: (names) => `watching ${names}`,
    /** @type {OfText} */
    awaiting: (names) => `Waiting for ${names}`,
    left: (/** @type {Node | false} */ time) => [time, " left"],
    /** @type {OfText} */
    today: (time) => `today, ${time}`,
    botPlays: "A bot plays for you",
    youResigned: "You resigned",
    youWon: "You won",
    /** @type {(names: string, count: number) => string} */
    won: (names) => `${names} won`,
    noWinner: "Ended with no winner",
    rematch: "A rematch is waiting",
    seatLost: "Your seat needs a new link",
    gone: "No longer on the server",
    /** @type {OfCount} */
    moves: (count) => counted(count, "move"),
    finished: "Finished",
    /** @type {OfCount} */
    older: (count) => `${count} older`,
    resume: "Play on",
    save: "Download",
    remove: "Remove",
  },
  notify: {
    ask: "Notify me of my turn, while a tab is open",
    needsHttps: "The tab's title and icon show your turn. Notifications need HTTPS.",
    impossible: "The tab's title and icon show your turn. This browser has no notifications.",
    blocked: "The browser blocks this page's notifications.",
    allowThem: "Allow them in its settings for this site, and try again.",
  },

  you: "You",
  neutral: "Neutral",
  skip: "Skip",
  /** @type {(name: string, what: string) => string} */
  skips: (name, what) => `${name} skips “${what}”.`,
  next: "Next",
  skipAhead: "Skip ahead",
  proceed: "Continue",
  yourTurn: "Your turn",
  /** @type {OfCount} */
  turnsIn: (count) => `Your turn in ${counted(count, "match", "matches")}`,
  /** @type {(names: string, count: number) => string} */
  playing: (names, count) => `${names} ${count > 1 ? "are" : "is"} playing…`,
  /** @type {OfText} */
  awaiting: (names) => `Waiting for ${names}…`,
  /** @type {OfCount} */
  scores: (points) => `Scores ${counted(points, "point")}.`,
  /** @type {OfText} */
  inscription: (words) => `It reads: ${words}`,
  reveals: "Reveals something hidden.",

  /** @type {OfText} */
  isNext: (name) => `${name} is next.`,
  /** @type {OfText} */
  takenBack: (name) => `${name}'s last move was taken back.`,
  /** @type {OfText} */
  pass: (name) => `Pass the screen to ${name}`,
  /** @type {OfText} */
  passBack: (name) => `Pass the screen back to ${name}`,
  hiddenUntilThen: "The table stays hidden until then, so that nobody sees another's cards.",
  /** @type {OfText} */
  iAm: (name) => `I am ${name}`,
  showMyTable: "Show my table",

  /** @type {OfCount} */
  points: (count) => counted(count, "point"),
  /** @type {OfText} */
  projected: (points) => `${points} projected`,
  inBrackets: "In brackets: if the game ended now.",
  total: "Total",
  result: "Result",
  /** @type {(names: string, count: number) => string} */
  gameOver: (names, count) =>
    count
      ? `The game is over: ${names} ${count > 1 ? "share the win" : "wins"}.`
      : "The game is over, and nobody wins.",
  winner: "Winner",
  /** @type {OfCount} */
  place: (place) => `${place}${["st", "nd", "rd"][place - 1] ?? "th"} place`,
  resigned: "Resigned",
  /** @type {OfCount} */
  botMoves: (count) => `a bot made ${counted(count, "move")}`,
  ending: {
    agreement: "The players agreed to abandon the match, so nobody wins.",
    /** @type {(names: string, count: number) => string} */
    resigned: (names) => `${names} resigned.`,
    nobodyLeft: "No person was left to play, so nobody wins.",
    bestOfOthers: "So the best of the others wins.",
  },
  unranked: "Unranked",
  pointsOverTime: "Points over the game",
  /** @type {(name: string, points: number) => string} */
  endsOn: (name, points) => `${name} ends on ${points}`,
  review: {
    begin: "Step through",
    start: "The start of the game",
    /** @type {(move: number, moves: number) => string} */
    position: (move, moves) => `Move ${move} of ${moves}`,
    move: "Move",
    back: "A step back",
    forward: "A step on",
    seenBy: "Seen by",
    spectator: "Spectator",
    end: "Result",
  },

  match: {
    title: "With friends",
    watching: "You are watching.",
    yourName: "Your name",
    /** @type {OfText} */
    invitedTo: (game) => `You are invited to ${game}`,
    /** @type {OfCount} */
    gathering: (open) => `Waiting for ${counted(open, "more player")}`,
    sendLink:
      "Send this invitation to your friends. Whoever has it can take an open seat, and the game starts when all are taken.",
    onlyHere:
      "This link works only on this computer. To invite others, open the page at an address that they can reach.",
    invitation: { label: "Invitation", copy: "Copy invitation" },
    inviteSpectators: "Invite people to watch",
    reserved: "This is a rematch, for the players of the last match alone.",
    notYet: "Has not asked yet",
    startWithBots: "Start with bots",
    level: "Bot",
    takeSeat: "Take a seat",
    sitHere: "Sit here",
    orWatch: "Or just stay here, to watch once the game starts.",
    giveUpSeat: "Give up my seat",
    clock: {
      /** @type {OfText} */
      turn: (time) => `Time for a turn: ${time}.`,
      /** @type {OfText} */
      action: (time) => `Time for a move: ${time}.`,
    },
    noClock: "There is no clock.",
    byLot: "The seats are drawn by lot.",
    leave: "Leave",
    abandon: "Abandon",
    resign: "Resign",
    youResigned: "You have resigned. A bot plays your seat.",
    botHasSeat: "A bot is playing for you.",
    comeBack: "Take over",
    needsPerson: "At least one seat has to be a person's.",
    recordLater: "The record shows every hand, so only the players get it, once the match is over.",
    notOpened: "The match was not opened.",
    notSeated: "You did not get the seat.",
    notPlayed: "Your move was not played.",
    notUndone: "Nothing was taken back.",
    notDone: "Nothing was changed.",
    lost: "The match cannot be followed any longer.",
    notKept: "The browser cannot keep your seat.",
    keepTabOpen: "Its storage is full or switched off, so keep this tab open.",
    problems: {
      matches_off: "Matches are switched off on this server, so you can play only on this screen.",
      unknown_match: "There is no such match. The link may be cut short, or the match has expired.",
      unknown_token:
        "This link or token has no seat in the match. It may be cut short, or have been replaced.",
      too_many_matches: "This server has no room for another match. Tell whoever runs it.",
      cannot_replace: "That player cannot be replaced at present.",
      seat_taken: "It is no longer to be had.",
      not_your_seat: "A bot has your seat at present.",
      stale_step: "The game had moved on before it arrived.",
      cannot_undo: "A move stands once it has revealed something, or another has followed it.",
    },
  },
  offers: {
    link: "Keep your personal link, or you may lose this seat.",
    showLink: "Show",
    notNow: "Not now",
    /** @type {(names: string, count: number) => string} */
    abandon: (names, count) => `${names} ${count > 1 ? "ask" : "asks"} to abandon the match.`,
    agree: "Agree",
    youAbandon: "You have asked to abandon the match. It goes on until all have agreed.",
    playOn: "Take that back",
    /** @type {OfText} */
    absent: (name) => `${name} has not moved for a week.`,
    /** @type {OfText} */
    replace: (name) => `Replace ${name}`,
    rematch: ["Once more, with the same players?", "Rematch"],
    rematchAsked: ["A rematch is waiting for you.", "Join the rematch"],
    rematchJoined: ["You are in the rematch.", "Go to the rematch"],
  },
  personal: {
    title: "Your personal link",
    show: "Personal link",
    why: "Only this browser knows your seat, and may forget it. Keep your personal link.",
    secret: "For you alone. Send it to nobody.",
    power: "Whoever has it sees your cards, and plays as you.",
    how: "Scan the code with your other device, or keep the link with your passwords. It also brings your seat back if this browser forgets it.",
    onlyHere:
      "Keep it with your passwords: it brings your seat back if this browser forgets it. It works only on this computer, until you open the page at an address that other devices can reach.",
    link: { label: "Your personal link", copy: "Copy for myself" },
    code: "The personal link as a QR code",
    noCode: "The code could not be drawn. The link works all the same.",
    enter: "I already have a seat",
    aboutEntering:
      "If you have lost your personal link, whoever runs this server can give you a new token.",
    linkOrToken: "Personal link or token",
    noToken: "This is neither a personal link nor a whole token.",
    use: "Open my seat",
    /** @type {(name: string, held: string | null) => Question} */
    adopt: (name, held) => ({
      question: `Are you ${name}?`,
      consequence: `This is ${name}'s personal link, not an invitation. With it, this browser sees that seat's cards, and plays them.${held ? ` It then forgets its seat as ${held}.` : ""}`,
      yes: `I am ${name}`,
      no: "No, I am not",
    }),
  },
  ask: {
    /** @type {(open: number) => Question} */
    start: (open) => ({
      question: "Start with bots?",
      consequence: `${open > 1 ? `Bots take the ${open} open seats` : "A bot takes the open seat"}, and the game starts at once. Nobody can join after that.`,
      yes: "Start now",
    }),
    giveUpSeat: {
      question: "Give up your seat?",
      consequence: "Anybody with the invitation can take it, and your personal link stops working.",
      yes: "Give it up",
    },
    leave: {
      question: "Leave the match?",
      consequence: "A bot plays your seat until you come back. Its moves stand.",
      yes: "Let a bot play",
    },
    /** @type {(next: string) => Question} */
    resign: (next) => ({
      question: "Resign?",
      consequence: `You can then neither win nor come back. ${next}`,
      yes: "Resign for good",
    }),
    /** @type {OfText} */
    rivalWins: (name) => `${name} wins at once.`,
    othersPlayOn: "A bot plays your seat to the end, and the best of the others wins.",
    thenAbandoned:
      "All who are left have asked to abandon the match, so it ends at once, with no winner.",
    nobodyWins: "The match ends at once, with no winner.",
    /** @type {(names: string) => Question} */
    abandon: (names) => ({
      question: "Ask to abandon the match?",
      consequence: `With the consent of ${names}, it ends for good, with no winner. Until then the game and its clock go on, and you can take this back.`,
      yes: "Ask to abandon",
      no: "Play on",
    }),
    abandonNow: {
      question: "Abandon the match?",
      consequence: "It ends at once and for good, with no winner.",
      yes: "End the match",
      no: "Play on",
    },
    /** @type {(name: string) => Question} */
    replace: (name) => ({
      question: `Replace ${name}?`,
      consequence: `A bot plays the seat until ${name} comes back. Its moves stand.`,
      yes: "Let a bot play",
    }),
    rematch: {
      question: "Play a rematch?",
      consequence:
        "It is the same game with the same settings, and everybody moves on one seat. It starts when all have asked for it.",
      yes: "Ask for the rematch",
    },
    /** @type {(name: string) => Question} */
    removeGame: (name) => ({
      question: `Remove this game of ${name}?`,
      consequence: "It is gone for good, unless you have downloaded it.",
      yes: "Remove for good",
    }),
    /** @type {(name: string) => Question} */
    removeSeat: (name) => ({
      question: `Remove “${name}”?`,
      consequence:
        "This browser forgets your seat, and only your personal link brings it back. The match stays as it is: this does not resign.",
      yes: "Forget my seat",
    }),
    /** @type {(name: string) => Question} */
    removeMatch: (name) => ({
      question: `Remove “${name}”?`,
      consequence: "It leaves this list. You would need its link to find it again.",
      yes: "Remove from the list",
    }),
  },

  calls: {
    title: "The call and its reply",
    earlier: "Earlier call",
    later: "Later call",
    copy: "Copy as curl",
    command: "The command, to copy",
    none: "The next call will show here.",
    pending: "No reply yet…",
    unanswered: "No reply",
    /** @type {OfCount} */
    items: (count) => counted(count, "item"),
    /** @type {OfCount} */
    fields: (count) => counted(count, "field"),
  },
};
