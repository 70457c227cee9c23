// The front door's ways into a room. Each resolves to a refusal, or leaves for the room's page.
import type { Localized } from '../../engine/language.ts';
import { CODE_LENGTH, codeIn, roomPath } from '../../views/rooms/codes.ts';
import type { NewRoom, RoomView } from '../../views/rooms/schemas.ts';
import { call, type Refused } from '../rooms/connection.ts';

type Refusal = Pick<Refused, 'text'> | undefined;

const SPARRING_PARTNERS = 7;

const NOT_A_CODE: Localized = {
  ru: `Код — это ${CODE_LENGTH} латинских согласных с экрана ведущего, без цифр. Проверьте его.`,
  en: `A code is the ${CODE_LENGTH} consonants on the host's screen, with no digits. Check it.`,
};

/** Stays busy while the page is leaving, so that a second press opens no second room. The Back button ends that. */
function enter({ code }: RoomView, fragment = ''): Promise<undefined> {
  location.assign(roomPath(code) + fragment);
  return new Promise((resume) => addEventListener('pageshow', () => resume(undefined), { once: true }));
}

export async function joinByCode(typed: string): Promise<Refusal> {
  const code = codeIn(typed);
  if (!code) return { text: NOT_A_CODE };
  const reply = await call(`/${code}`);
  if ('phase' in reply) return enter(reply, /#\S*/.exec(typed)?.[0]);
  if (reply.code !== 'not-found') return reply;
  return { text: { ru: `Комнаты ${code} нет. Проверьте код.`, en: `There is no room ${code}. Check the code.` } };
}

export async function openRoom(wanted: NewRoom): Promise<Refusal> {
  const reply = await call('', wanted);
  return 'phase' in reply ? enter(reply) : reply;
}

/** If a step fails, the lobby opens as far as it got, and the rest can be done there. */
export async function tryAlone(name: string): Promise<Refusal> {
  const room = await call('', { kind: 'tournament', seconds: 0 });
  if (!('phase' in room)) return room;
  await call(`/${room.code}/settings`, { computers: SPARRING_PARTNERS });
  const seated = await call(`/${room.code}/players`, { name });
  if ('phase' in seated) await call(`/${room.code}/moves`, { turn: seated.turn, move: { type: 'start' } });
  return enter(room);
}
