export const friends = {
  friends: {
    invite: "Invite a friend",
    inviteHelp: "Send a link, and play. Your friend needs no account.",
    farAway: "A friend far away",
    aFriend: "a friend",
    farAwaySummary: "Send them a link",
    getLink: "Get the link",
    done: "Done",
    nickname: "Your nickname",
    optional: "Optional",
    clock: "Clock",
    noClock: "None",
    noClockHelp: "Take minutes or days over a move.",
    clockHelp: "Minutes each, and seconds added after every turn.",
    pace: (minutes: number, seconds: number) => `${minutes} min + ${seconds} s`,
    seatsOpen: (count: number): string =>
      count === 1
        ? "The first to open this link takes the seat. Anyone else can watch."
        : `The first ${count} to open this link take the seats. Anyone else can watch.`,
    qrCode: "The link as a QR code",
    link: "Link",
    copy: "Copy",
    container: "This is a container’s own address, which other devices may not reach. Give Mancala the right one with:",
    loopback: "For now this link works only on this computer. To let phones on your network in, start Mancala with:",

    invited: "Waiting for a friend",
    here: "Connected",
    away: "Not connected",
    joined: (name: string) => `${name} has joined.`,
    youWatch: "You are watching",
    watching: (count: number) => `${count} watching`,

    say: "Say",
    says: (name: string, phrase: string) => `${name}: ${phrase}`,
    phrases: {
      hello: "Hello!",
      luck: "Have fun!",
      nice: "Nice move!",
      oops: "Oops!",
      moment: "One moment",
      played: "Well played!",
      thanks: "Thank you!",
      bye: "Bye for now",
    },

    more: "Ask or resign",
    ask: {
      draw: "Offer a draw",
      takeback: (moves: number) => (moves > 1 ? `Ask to take back ${moves} moves` : "Ask to take back my move"),
    },
    asks: {
      draw: (name: string) => `${name} offers a draw.`,
      takeback: (name: string, moves: number) =>
        `${name} asks to take back ${moves > 1 ? `${moves} moves` : "a move"}.`,
    },
    youAgreed: (names: string) => `You have agreed. Waiting for ${names}.`,
    left: (name: string) => `${name} has left. The seat is open again.`,
    whoAreYou: "What shall we call you?",
    watchLink: "Link for watchers",
    watchLinkHelp: "Anyone who opens this can watch, but not play.",
    watchRematch: "Watch the next game",
    asked: { draw: "You have offered a draw.", takeback: "Waiting for an answer about the take-back." },
    accept: "Yes",
    decline: "No",
    withdraw: "Withdraw",
    dropped: "The offer is off.",
    resign: "Resign",
    reallyResign: "Give up this game?",
    playOn: "Play on",
    joinRematch: "Join the rematch",
    rematchReady: "A rematch is ready.",
  },

  myGames: {
    title: "Your games",

    unfinished: "Unfinished games",
    none: "You have no games yet.",
    carryOn: (moves: number) => (moves === 0 ? "Ready to begin" : `Carry on from move ${moves + 1}`),
    more: "More games",
    review: (game: string) => `Review ${game}`,
    download: (game: string) => `Download ${game}`,
    remove: (game: string) => `Delete ${game}`,
    confirm: (game: string) => `Delete ${game}? It cannot be brought back.`,
    otherDevice: "Play on another device",
    otherDeviceHelp:
      "Open this on your other device. Keep it private: whoever uses it can play as you. It works once, within an hour.",
    arriving: "Bring your games here",
    arrivingHelp:
      "This device and the one that made the link will share all their games. Go on only if you made the link yourself.",
    bring: "It is my link",
  },
};
