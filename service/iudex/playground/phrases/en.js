import { counted } from "../words.js";

/** @typedef {(text: string) => string} OfText */
/** @typedef {(count: number) => string} OfCount */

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
    /** @type {OfCount} */
    seats: (players) => `Its "seats" must have one entry for each player: ${players}.`,
    /** @type {(number: number, action: string) => string} */
    refused: (number, action) => `Its action number ${number}, ${action}, is refused:`,
  },

  lobby: {
    back: "Back to your game",
    game: "Game",
    /** @type {OfText} */
    playerRange: (range) => `${range} players`,
    where: "Where to play",
    here: ["On this screen", "Against bots, or taking turns"],
    withFriends: ["With friends", "Each on their own screen, by a link"],
    players: "Players",
    seats: "Seats",
    clock: "Time for a move",
    unlimited: "Unlimited",
    aboutClock: "When it is up, a bot plays the seat until its player is back.",
    byLot: "Draw the seats by lot",
    options: "Options",
    usual: "as usual",
    reading: "Rules",
    readingsDiffer: "The game's sources differ a little. With this choice:",
    /** @type {(option: string, count: number, least: string, most: string) => string} */
    needs: (option, count, least, most) =>
      `${option}: ${count > 1 ? `${count} whole numbers are` : "a whole number is"} needed, from ${least} to ${most}.`,
    seed: "Seed",
    random: "random",
    aboutSeed: "The same seed deals the same game.",
    start: "Start the game",
    invite: "Invite friends",
  },
  list: {
    title: "Your games",
    /** @type {OfCount} */
    moves: (count) => counted(count, "move"),
    finished: "finished",
    /** @type {OfCount} */
    older: (count) => counted(count, "older game"),
    resume: "Play on",
    look: "Look",
    download: "Download",
    remove: "Remove",
    reallyRemove: "Remove this game for good?",
    reallyRemoveMatch: "Remove this match from the list? If you have a seat in it, you lose that.",
  },

  you: "You",
  neutral: "Neutral",
  skip: "Skip",
  next: "Next",
  skipAhead: "Skip ahead",
  proceed: "Continue",
  yourTurn: "Your turn",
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
  places: ["Winner", "Second", "Third", "Fourth"],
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
    watching: "You are watching",
    yourName: "Your name",
    /** @type {OfText} */
    invitedTo: (game) => `You are invited to ${game}`,
    /** @type {OfCount} */
    gathering: (open) => `Waiting for ${counted(open, "more player")}`,
    sendLink:
      "Send this link to your friends. Whoever has it can take an open seat, and the game starts when all are taken.",
    onlyHere:
      "This link works only on this computer. To invite others, open the page at an address that they can reach.",
    link: "Invitation",
    copyLink: "Copy link",
    takeSeat: "Take a seat",
    sitHere: "Sit here",
    orWatch: "Or just stay here, to watch once the game starts.",
    giveUpSeat: "Give up my seat",
    /** @type {OfText} */
    clock: (time) => `Time for a move: ${time}.`,
    noClock: "There is no clock.",
    byLot: "The seats are drawn by lot.",
    leave: "Leave",
    reallyLeave: "Leave the match? A bot plays your seat until you come back.",
    botHasSeat: "A bot is playing for you.",
    comeBack: "Take over",
    needsPerson: "At least one seat has to be a person's.",
    recordLater: "The record shows every hand, so only the players get it, once the match is over.",
    notOpened: "The match was not opened.",
    notSeated: "You did not get the seat.",
    notPlayed: "Your move was not played.",
    notUndone: "Nothing was taken back.",
    notLeft: "You have not left.",
    lost: "The match cannot be followed any longer.",
    notKept: "The browser cannot keep your seat.",
    keepTabOpen: "Its storage is full or switched off, so keep this tab open.",
    problems: {
      matches_off: "Matches are switched off on this server, so you can play only on this screen.",
      unknown_match: "There is no such match. The link may be cut short, or the match has expired.",
      seat_taken: "It is no longer to be had.",
      not_your_seat: "A bot has your seat at present.",
      stale_step: "The game had moved on before it arrived.",
      cannot_undo: "A move stands once it has revealed something, or another has followed it.",
    },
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
