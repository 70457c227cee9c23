// A player for any room. In a clone, with the site running: `node examples/bot.js http://127.0.0.1:3000/rooms/CODE Bot`.
import { setTimeout as sleep } from 'node:timers/promises';
import { pickChances } from 'tiltyard';

const [link = '', name = 'Bot'] = process.argv.slice(2);
if (!/^https?:\/\/.+\/rooms\/\w+$/.test(link)) {
  console.error('Usage: node bot.js http://HOST:PORT/rooms/CODE [NAME]');
  process.exit(2);
}
const api = link.replace('/rooms/', '/api/rooms/');

/** Change this to make the bot your own. It must return one of `room.legal`. */
function choose(room) {
  const match = room.own?.match;
  const own = match?.corners.find(({ player }) => player === room.you.player);
  const rival = match?.corners.find((corner) => corner !== own);
  // A class, a bye or a draft's pick.
  if (!rival) return room.legal[Math.floor(Math.random() * room.legal.length)];
  const [best] = pickChances({ own: own.outfit, rival: rival.outfit, offer: match.offer, fatigue: match.fatigue });
  return best.pick;
}

class Refusal extends Error {}

// The cookie is the seat: with it, a request can be repeated and a stream reopened.
let cookie = '';

async function request(path, body) {
  const sent = body && { method: 'POST', body: JSON.stringify(body) };
  const headers = { cookie, 'Content-Type': 'application/json' };
  const response = await fetch(`${api}${path}?lang=en`, { ...sent, headers });
  cookie = response.headers.getSetCookie()[0]?.split(';')[0] ?? cookie;
  if (response.ok) return response;
  const { error } = await response.json();
  // A move that came too late is no reason to stop: the stream brings the next turn.
  if (error.code === 'turn-closed') return response;
  throw response.status < 429 ? new Refusal(error.message) : new Error(error.message);
}

/** An answer that is left unread would hold its connection, and the process with it, for a minute. */
async function send(path, body) {
  const response = await request(path, body);
  if (!response.bodyUsed) await response.text();
}

/** The room, now and after each change. */
async function* watch() {
  let rest = '';
  for await (const text of (await request('/events')).body.pipeThrough(new TextDecoderStream())) {
    const lines = (rest + text).split('\n');
    rest = lines.pop();
    for (const line of lines) if (line.startsWith('data:')) yield JSON.parse(line.slice('data:'.length));
  }
}

/** Returns the finished room, or nothing if the stream ends first. */
async function play() {
  let played;
  for await (const room of watch()) {
    if (room.you.player === null) throw new Refusal('The host has removed the bot.');
    // In a draft, a seat that is taken after one game is for the next.
    const { wantsRematch } = room.players.find(({ id }) => id === room.you.player);
    if (room.phase === 'over' && !wantsRematch) return room;
    if (room.turn === null || room.turn === played) continue;
    played = room.turn;
    const move = choose(room);
    await send('/moves', { turn: room.turn, move });
    console.log(room.turn, JSON.stringify(move));
  }
}

function waitIfPassing(error) {
  if (error instanceof Refusal) throw error;
  console.error(`${error.message}; trying again.`);
  return sleep(2000);
}

try {
  await send('/players', { name });
  let room;
  while (!room) room = await play().catch(waitIfPassing);
  const { place, points } = room.players.find(({ id }) => id === room.you.player);
  if (room.kind === 'tournament') console.log(`Place: ${place}. Points: ${points}.`);
  else console.log(room.draft.winner === room.you.player ? 'The bot won.' : 'The bot did not win.');
} catch (error) {
  console.error(error.cause?.message ?? error.message);
  process.exitCode = 1;
}
