// Crazy Eights on boardgame.io: node boardgame_io.cjs PLAYERS MOVES
// As for lanplay, the server has its own process and the clients share this one.
process.env.NODE_ENV = 'production';
const { fork } = require('node:child_process');
const { once } = require('node:events');

const WARM_UP = 500;
const playable = (G, hand) =>
  hand.filter((card) => card >> 2 === 7 || card >> 2 === G.top >> 2 || card % 4 === G.suit);
const any = (items) => items[Math.floor(Math.random() * items.length)];

const game = {
  name: 'crazy-eights',
  disableUndo: true,
  turn: { minMoves: 1, maxMoves: 1 },
  setup({ ctx, random }) {
    const cards = [...Array(ctx.numPlayers > 4 ? 104 : 52).keys()].map((n) => n % 52);
    const [top, ...stock] = random.Shuffle(cards);
    return { hands: ctx.playOrder.map(() => stock.splice(-8)), stock, pile: [], top, suit: top % 4 };
  },
  playerView({ G, playerID }) {
    if (!G.hands) return G;
    const counts = G.hands.map((hand) => hand.length);
    return { hand: G.hands[playerID], counts, stock: G.stock.length, top: G.top, suit: G.suit };
  },
  moves: {
    go: {
      client: false,
      move({ G, playerID, random }, card, suit) {
        const hand = G.hands[playerID];
        const options = playable(G, hand);
        if (options.length) {
          if (!options.includes(card)) return require('boardgame.io/core').INVALID_MOVE;
          G.pile.push(G.top);
          [G.top] = hand.splice(hand.indexOf(card), 1);
          G.suit = card >> 2 === 7 ? suit : card % 4;
        } else {
          if (!G.stock.length) G.stock = random.Shuffle(G.pile.splice(0));
          hand.push(...G.stock.splice(-1));
        }
      },
    },
  },
  endIf: ({ G }) => G.hands?.some((hand) => hand.length === 0) || undefined,
};

async function serve() {
  const server = require('boardgame.io/server').Server({ games: [game], origins: false });
  const { appServer } = await server.run({ port: { host: '127.0.0.1', port: 0 } });
  const sockets = [];
  appServer.on('connection', (socket) => sockets.push(socket));
  process.on('disconnect', process.exit);
  process.on('message', () => process.send(sockets.reduce((sum, s) => sum + s.bytesWritten, 0)));
  process.send({ port: appServer.address().port, memory: process.memoryUsage.rss() });
}

async function measure(players, wanted) {
  const { Client } = require('boardgame.io/client');
  const { SocketIO } = require('boardgame.io/multiplayer');
  const server = fork(__filename, ['serve'], { stdio: ['ignore', 'ignore', 'inherit', 'ipc'] });
  const [{ port, memory }] = await once(server, 'message');
  const written = async () => (server.send('?'), (await once(server, 'message'))[0]);
  const times = [];
  let bytes = 0;

  for (let match = 0; times.length < WARM_UP + wanted; match++) {
    const states = Array(players).fill(-1);
    let goal, reached;
    const everyoneAt = (id) => new Promise((resolve) => ([goal, reached] = [id, resolve]));
    const dealt = everyoneAt(0);
    const clients = states.map((_, seat) => {
      const socketOpts = { transports: ['websocket'], forceNew: true };
      const multiplayer = SocketIO({ server: `127.0.0.1:${port}`, socketOpts });
      const who = { matchID: `${match}`, playerID: `${seat}`, numPlayers: players };
      const client = Client({ game, multiplayer, debug: false, ...who });
      client.subscribe((state) => {
        states[seat] = state?._stateID ?? -1;
        if (Math.min(...states) >= goal) reached(performance.now());
      });
      client.start();
      return client;
    });
    await dealt;
    bytes -= await written(); // connecting and the deal are not held against it
    for (let state; !(state = clients[0].getState()).ctx.gameover && state._stateID < 1000; ) {
      const mover = clients[state.ctx.currentPlayer];
      const { G } = mover.getState();
      const card = any(playable(G, G.hand));
      const seen = everyoneAt(state._stateID + 1);
      const began = performance.now();
      mover.moves.go(card, any([0, 1, 2, 3]));
      times.push((await seen) - began);
      await new Promise(setImmediate);
    }
    bytes += await written();
    clients.forEach((client) => client.stop());
  }
  const sorted = times.slice(WARM_UP).sort((a, b) => a - b);
  const seconds = sorted[sorted.length >> 1] / 1000;
  console.log(JSON.stringify({ seconds, bytes: bytes / times.length / players, memory }));
  process.exit();
}

setTimeout(() => process.exit(1), 120_000).unref();
process.argv[2] === 'serve' ? serve() : measure(...process.argv.slice(2).map(Number));
