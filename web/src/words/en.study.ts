const plural = (count: number, one: string, many: string) => `${count} ${count === 1 ? one : many}`;

/** The words of lessons, puzzles, analysis, review and the pages to read. */
export const study = {
  learn: {
    title: "Learn",
    invitation: "In five minutes",
    more: "Get better",
    reading: "Away from the screen",
    all: "All lessons",
    start: "Start",
    carryOn: "Carry on",
    done: ", done",
    progress: (done: number, all: number) => `${done} of ${all} done`,
    place: (nth: number, all: number) => `Lesson ${nth} of ${all}`,
    next: "Next",
    nextLesson: (title: string) => `Next: ${title}`,
    play: "Now play a game",
    nudge: (outlook: string) => `Try this. ${outlook}`,
  },

  puzzles: {
    title: "Puzzles",
    invitation: "A new one each day",
    all: "All puzzles",
    of: (game: string) => `${game} puzzle`,
    daily: "Puzzle of the day",
    dailyTask: (game: string) => `${game}: find the best move`,
    dailyDone: "Solved. There is a new one tomorrow.",
    streak: (count: number) => `Streak ${count}`,
    streakAndBest: (count: number, best: number) => `Solved in a row: ${count}. Your best: ${best}.`,
    variant: "Game",
    grade: "Difficulty",
    theme: "Theme",
    any: "Any",
    themes: {
      chain: "Chain of extra turns",
      capture: "Capture",
      defence: "Defence",
      starving: "Starving",
      endgame: "Endgame",
    },
    start: "Solve one",
    count: (solved: number, all: number) => `${solved} of ${all} solved`,
    none: "There is no puzzle of that kind. Try another theme.",
    goals: {
      win: "Your opponent has slipped. Only one move wins: find it.",
      draw: "Your opponent has slipped. Only one move saves the game: find it.",
    },
    goOn: "That’s it! Now find the next move.",
    wrong: "That lets the chance go. Try another.",
    solved: { win: "Solved! That wins.", draw: "Solved! That holds the draw." },
    about: (themes: string) => `The idea: ${themes.toLowerCase()}.`,
    next: "Next puzzle",
  },

  steps: { first: "First move", back: "Previous move", next: "Next move", last: "Last move", flip: "Turn the board" },

  analysis: {
    title: "Analysis",
    invitation: "Study any position",
    open: "Analyse",
    engine: "Engine",
    off: "Off",
    thinking: "thinking…",
    allProven: "all proven",
    proven: "proven",
    depth: (depth: number, done: boolean) => `depth ${depth}${done ? "" : "…"}`,
    leadOf: (name: string) => `${name}’s final lead`,
    value: (seeds: number, exact: boolean) =>
      seeds
        .toLocaleString("en", {
          signDisplay: "exceptZero",
          minimumFractionDigits: exact ? 0 : 1,
          maximumFractionDigits: 1,
        })
        .replace("-", "−"),
    moves: "Moves",
    noMoves: "Play on the board, for either side. Go back and play another move to start a variation.",
    variation: "Variation",
    comment: "Comment",
    commentOn: (move: string) => `Comment on ${move}`,
    commentOnGame: "Comment on the game",
    promote: "Main line",
    delete: "Delete",
    confirmDelete: (move: string) => `Delete ${move} and all that follows it?`,
    openFile: "Open",
    unlessNamed: "Unless the record names one",
    paste: "Paste a record, a position or moves",
    pasted: "The text",
    read: "Read the text",
    chooseFile: "Choose a file",
    fresh: "New board",
    earlier: "Your earlier analyses",
    notStored: "This browser cannot store the analysis. Download the record to keep it.",
    notes: (unread: number, warnings: number) =>
      [
        unread > 0 && `${plural(unread, "game", "games")} not read`,
        warnings > 0 && plural(warnings, "warning", "warnings"),
      ]
        .filter(Boolean)
        .join(", "),
    share: "Save or share",
    saveRecord: "Download record",
    savePicture: "Download picture",
    link: "Link",
    copyLink: "Copy link",
    position: "Position",
    copyPosition: "Copy position",
  },

  editor: {
    title: "Set up",
    help: "Tap pits to add or remove seeds.",
    tap: "A tap",
    modes: { add: "Adds", remove: "Removes" },
    store: (name: string) => `${name}’s store`,
    clear: "Empty",
    reset: "Start position",
  },

  review: {
    title: "Review",
    open: "Review the game",
    working: "Reviewing the moves",
    graph: "Who stood better",
    standing: (move: number, name: string, chance: number) =>
      `After move ${move}, chance of winning: ${name}, ${Math.round(chance)}%`,
    beforeMove: (move: number) => `Before move ${move}`,
    accuracy: "Accuracy",
    percent: (percent: number | null) => (percent === null ? "–" : `${Math.round(percent)}%`),
    summary: (faults: number) => `accuracy, ${plural(faults, "slip", "slips")}`,
    faults: "Moves to learn from",
    unreviewed: (moves: number) =>
      `Time ran out before the review reached the first ${plural(moves, "move", "moves")}.`,
    flawless: "Nobody made a mistake.",
    moveBy: (number: number, name: string, move: string) => `Move ${number} · ${name}: ${move}`,
    judgements: { best: "Best", good: "Good", inaccuracy: "Inaccuracy", mistake: "Mistake", blunder: "Blunder" },
    tryAgain: "Try it again",
    showMe: "Show me",
    findBetter: (move: string) => `${move} was played here. Find a better move.`,
    judging: "Let’s see…",
    found: "Yes! That is the best move.",
    nearly: "That is a good move, though not the very best.",
    backToGame: "Back to the game",
  },

  story: {
    title: "Where mancala comes from",
    invitation: "A short story, with pictures",
    lead: "Mancala is not one game but hundreds, the way “cards” is. The name comes from the Arabic naqala, “to move”. None of them has any luck in it.",
    age: {
      title: "Nobody knows how old it is",
      text: "It most likely began in Africa. The first boards were wood, or holes in the ground, so little is left of them. Old boards are reported from Egypt and Arabia, and Romans are said to have played nearly two thousand years ago. You may read that it is six thousand years old, but that is unproven.",
    },
    voyage: {
      title: "Across the ocean",
      text: "Enslaved Africans carried the game to the Caribbean and the east coast of South America. In the United States, slaveholders suppressed it.",
    },
    games: [
      {
        game: "oware",
        title: "“He marries”",
        text: "That is what Oware means in Akan, perhaps because a game of Nam-nam lasts long enough to get to know someone. By tradition you play fast, and in most games you may count your own seeds but not your opponent’s.",
      },
      {
        game: "sungka",
        title: "Each place has its customs",
        text: "In the Philippines it is mainly women who play. In Syria and Egypt men, women and children each play among themselves. A game is often named after the seeds, shells or stones that it is played with.",
      },
      {
        game: "kalah",
        title: "The newcomer",
        text: "The game in most toy shops is Kalah. William Champion patented and sold it in the United States in the 1950s. With three to six seeds a pit, the first player can always win, but it takes a computer to be sure how.",
      },
    ],
  },

  make: {
    title: "Make your own board",
    invitation: "From an egg carton",
    lead: "You need an egg carton for twelve, two cups, and 48 dried beans, buttons or pebbles.",
    steps: [
      { title: "1. The pits", text: "Ask a grown-up to cut the lid off the carton. Paint it, if you like." },
      {
        title: "2. The stores",
        text: "Stand a cup at each end. Sit along a long side: your store is the cup on your right.",
      },
      {
        title: "3. The seeds",
        text: "Put four in each pit, and you are ready. Keep them away from children under three, who may swallow them.",
      },
    ],
    instead: "No carton? Print a board",
  },

  print: {
    open: "Print a board",
    invitation: "With its rules, for any game",
    print: "Print",
    board: (game: string) => `A board for ${game}`,
    fill: "Each number is how many seeds start there. Lentils or small beans fit best.",
  },
};
