const seeds = (count: number) => (count === 1 ? "1 seed" : `${count} seeds`);
const owned = (owner: string | null) => (owner === null ? "Your" : `${owner}’s`);

const figures = (named: [string, number][]) => named.map(([name, figure]) => `${name} (${figure})`).join(", ");

export const en = {
  title: "Mancala",
  pageTitle: (screen: string) => `${screen} · Mancala`,
  home: "Home",
  back: "Back",
  close: "Close",
  cancel: "Cancel",
  copied: "Copied.",
  copyByHand: "It is selected. Copy it with your keyboard or menu.",
  loading: "Loading…",
  unreachable: "Mancala cannot be reached. Check that it is still running.",
  reconnecting: "The connection was lost. Trying again…",
  missing: "There is nothing here",
  fewer: (what: string) => `Fewer: ${what}`,
  more: (what: string) => `More: ${what}`,

  list: (items: string[]) => new Intl.ListFormat("en-GB").format(items),

  play: "Play",
  against: (game: string, opponent: string) => `${game} against ${opponent}`,
  together: (game: string) => `${game} at this screen`,

  howToPlay: "How to play",
  howToPlayGame: (game: string) => `How to play ${game}`,

  unfinished: {
    title: "Unfinished games",
    carryOn: (moves: number) => (moves === 0 ? "Ready to begin" : `Carry on from move ${moves + 1}`),
    more: (count: number) => `Show ${count} more`,
    remove: (game: string) => `Put away ${game}`,
    confirm: (game: string) => `Put away ${game}? It cannot be brought back.`,
  },

  choosing: {
    steps: "Set up a game",
    game: "Game",
    games: "Choose a game",
    opponent: "Opponent",
    opponents: "Choose an opponent",
    houseRules: "House rules",
    usualRules: "As usual",
    changed: (count: number) => (count === 1 ? "1 change" : `${count} changes`),
    seats: "The other players",
    player: (number: number) => `Player ${number}`,
    whoIs: (number: number) => `Who is Player ${number}?`,
    friend: "Someone here",
    friendSummary: "Take turns at this screen",
    level: (level: number) => `Level ${level}`,
    starter: "Who starts?",
    starters: { me: "I do", other: "They do", toss: "Toss a coin" },
    sharedStarters: { me: "Player 1", other: "Player 2", toss: "Toss a coin" },
    withPictures: "With pictures",
    handicap: "Head start",
    handicapHelp: "Extra seeds in your store, to help a child. At one screen they go to Player 1.",
    randomStart: "Random start",
    randomStartHelp: "The seeds are scattered, the same way for everyone.",
    fairStart: "Fair start",
    fairStartHelp: "A seed or two is moved, so that with best play it is a proven draw.",
    proving: "Looking for a set-up that is a draw…",
    watch: "Watch a perfect game",

    reset: "Back to the usual rules",
  },

  gallery: {
    search: "Search by any name, people or region",
    found: (count: number) => (count === 0 ? "No game matches that." : count === 1 ? "1 game" : `${count} games`),
    alsoCalled: (names: string[]) => `Also ${names.join(", ")}`,
    difficulty: { easy: "Easy", medium: "Medium", hard: "Hard" },
  },

  arranging: {
    help: "Lay out your seeds. Tap a pit to pick it up, then tap pits to drop the seeds one by one.",
    inHand: (count: number) => `${seeds(count)} in your hand. Tap your pits to drop them.`,
    liftAll: "Pick up all",
    suggest: "Suggest",
    done: "Done",
  },

  questions: {
    title: "Which Mancala do you play?",
    invitation: "Answer three or four questions to find your family’s rules.",
    number: (n: number) => `Question ${n}`,
    found: (game: string) => `You play ${game}`,
    foundWithChanges: (game: string) => `You play ${game}, with house rules`,
    play: "Play these rules",
    again: "Start again",
  },

  rules: {
    setUp: "The board",
    mirrored:
      "You chose to sow clockwise, so the pictures are mirrored. In the words, swap left with right and turn each direction round.",
    before: "Before",
    after: "After",
    convention: "This program’s convention:",
    background: "Where it comes from",
    sources: "Sources:",
    play: (game: string) => `Play ${game}`,
    position: (pits: number[], stores: number[]) =>
      `Pits, from your first: ${pits.join(", ")}. Stores: ${stores.join(", ")}.`,
  },

  game: {
    board: "Board",
    players: "Players",
    you: "You",
    yourTurn: "Your turn",
    toMove: "To move",
    thinking: "Thinking…",
    sowing: "Sowing…",
    turnOf: (name: string) => `${name}’s turn.`,
    yourTurnSpoken: "Your turn.",
    begin: "Pick one of the glowing pits.",
    wait: (name: string) => `It is ${name}’s turn.`,

    undo: "Undo",
    redo: "Redo",
    hint: "Hint",
    pause: "Pause",
    resume: "Go on",
    step: "One move",
    pondering: "Looking for a good move…",
    undone: "Move taken back.",
    outlook: (move: string, outlook: string) => `${move}: ${outlook}.`,
    pitName: (name: string) => `Pit ${name}`,
    eitherWay: "can be sown either way",
    whichWay: "Which way? Choose an arrow.",
    reserve: (owner: string | null, contents: string) => `${owned(owner)} reserve, ${contents}`,
    pit: (owner: string | null, name: string, contents: string) => `${owned(owner)} pit ${name}, ${contents}`,
    store: (owner: string | null, contents: string) => `${owned(owner)} store, ${contents}`,
    seeds,
    uncounted: (count: number) =>
      count === 0 ? "empty" : count < 4 ? "a few seeds" : count < 9 ? "a handful of seeds" : "a heap of seeds",
  },

  result: {
    youWin: "You win!",
    wins: (name: string) => `${name} wins`,
    draw: "It’s a draw",
    tally: (wins: [string, number][], draws: number) =>
      `Games won: ${figures(wins)}${draws > 0 ? `; ${draws} drawn` : ""}`,
    shared: (names: string) => `${names} share the win`,
    again: "One more game",
    hide: "Look at the board",
    show: "Show the result",
    fairContest: "Going first is a big advantage here, so a fair contest is two games.",
    returnGame: "Change sides",
    overTwoGames: (totals: [string, number][]) => `Seeds over both games: ${figures(totals)}`,
  },

  settings: {
    title: "Settings",
    speed: "Speed of sowing",
    speeds: { slow: "Slow", normal: "Normal", fast: "Fast" },
    proven: "Say who wins with best play",
    provens: { never: "Never", top: "At level 10", always: "Always" },
    sound: "Sound",
    soundHelp: "A soft clack for each seed.",
    traditional: "Traditional counting",
    traditionalHelp: "You may count only your own seeds. The other side’s numbers are hidden.",
    clockwise: "Sow clockwise",
    clockwiseHelp: "Shows a counter-clockwise game in a mirror, for those who learned it so.",
    keys: "Keys",
    keyList: [
      ["1 to 9, 0", "Sow that pit of yours"],
      ["Arrows", "Move between pits"],
      ["Enter or Space", "Sow the pit you are on, or skip to the end of a move"],
      ["U, R, H", "Undo, redo, hint"],
      ["Left, Right, Home, End", "Step through an analysis or a review, when no pit has the focus"],
    ],
  },
};
