// What the host and the players may ask of a room. Each answers with the facts of its change, or with none.
import { TiltyardError } from '../../engine/errors.ts';
import type { Language } from '../../engine/language.ts';
import { isSameData, keysOf, withoutGaps } from '../../engine/lists.ts';
import { checkArenaSettings } from '../../games/arena/settings.ts';
import type { ArenaSettings } from '../../games/arena/types.ts';
import { tournament } from '../../games/tournament/game.ts';
import { Session } from '../../play/session.ts';
import type { NewRoom, RoomSettings } from '../../views/rooms/schemas.ts';
import { hashOf } from '../ladder/secrets.ts';
import { Refusal } from '../refusal.ts';
import type { Fact, Terms } from './facts.ts';
import type { Room } from './room.ts';
import { requireSeat, seatComputers } from './seating.ts';
import { TournamentRoom } from './tournament.ts';
import type { Viewer } from './viewer.ts';

export function requireHost(room: Room, viewer: Viewer): void {
  if (viewer.isHostOf(room)) return;
  throw new Refusal('not-yours', {
    ru: 'Это может сделать только ведущий. Если ведущий — вы, откройте в этом браузере ссылку для восстановления.',
    en: 'Only the host may do that. If that is you, open your recovery link in this browser.',
  });
}

function hosting(viewer: Viewer, code: string, recoveries: number): Partial<Terms> {
  return { host: viewer.hash, recovery: hashOf(viewer.keyTo(code, recoveries)), recoveries };
}

export function opening(viewer: Viewer, code: string, { kind, rounds, seconds, heroes }: NewRoom): Fact[] {
  const scenario = kind === 'draft' && heroes ? ({ pack: 'heroes' } as const) : undefined;
  return [{ type: 'terms', ...hosting(viewer, code, 0), rounds, seconds, scenario }];
}

/** The host's seat goes along, unless the new browser has one of its own. */
export function recover(room: Room, viewer: Viewer, key: string): Fact[] {
  if (viewer.isHostOf(room)) return [];
  const { host, recovery, recoveries } = room.terms;
  if (hashOf(key) !== recovery) {
    throw new Refusal('not-yours', {
      ru: 'Ссылка не подходит: она скопирована не целиком или уже использована.',
      en: 'The link does not fit: it was not copied whole, or has been used.',
    });
  }
  const seats = viewer.seatIn(room) ? [] : room.seated.filter(({ owner }) => owner === host);
  return [
    { type: 'terms', ...hosting(viewer, room.code, recoveries + 1) },
    ...seats.map(({ id }): Fact => ({ type: 'seat', id, owner: viewer.hash })),
  ];
}

/** Dealt once now, so that its faults are told to the one who can mend them, and not when the class is waiting. */
function checkedScenario(given: ArenaSettings): ArenaSettings {
  try {
    const scenario = checkArenaSettings(given);
    Session.resume(tournament, Session.start(tournament, scenario, '').record());
    return scenario;
  } catch (error) {
    if (!(error instanceof TiltyardError)) throw error;
    const { ru, en } = error.text;
    throw new Refusal('bad-request', { ru: `Сценарий не подходит. ${ru}`, en: `The scenario will not do. ${en}` });
  }
}

export function changeSettings(room: Room, settings: RoomSettings, language: Language): Fact[] {
  const given = keysOf(settings);
  if (room.kind === 'draft' && given.some((key) => key !== 'isOpen')) {
    throw new Refusal('bad-request', {
      ru: 'У драфта есть только одна настройка: isOpen.',
      en: 'A draft has only one setting: isOpen.',
    });
  }
  if (room.phase !== 'lobby' && given.some((key) => ['rounds', 'computers', 'scenario'].includes(key))) {
    throw new Refusal('not-now', {
      ru: 'Раунды, компьютеры и сценарий задаются до начала турнира.',
      en: 'The rounds, the computers and the scenario are set before the tournament starts.',
    });
  }
  const { computers, scenario, ...rest } = settings;
  const terms = withoutGaps({
    ...rest,
    scenario: scenario === undefined || scenario === null ? scenario : checkedScenario(scenario),
  });
  const isNew = keysOf(terms).some((key) => !isSameData(terms[key], room.terms[key]));
  return [
    ...(isNew ? [{ type: 'terms', ...terms } as const] : []),
    ...(computers === undefined ? [] : seatComputers(room, computers, language)),
  ];
}

export function finishEarly(room: Room): Fact[] {
  if (room instanceof TournamentRoom) return room.finishing();
  throw new Refusal('not-now', { ru: 'Драфт нельзя закончить досрочно.', en: 'A draft cannot be finished early.' });
}

export function askRematch(room: Room, viewer: Viewer, game: number): Fact[] {
  const { id, wantsRematch } = requireSeat(room, viewer);
  if (room.kind === 'draft' && game < room.gameCount) return [];
  if (room.kind === 'draft' && game === room.gameCount && room.phase === 'over') {
    return wantsRematch ? [] : [{ type: 'seat', id, wantsRematch: true, isAway: false }];
  }
  throw new Refusal('not-now', {
    ru: 'Реванш бывает только после законченного драфта.',
    en: 'A rematch comes only after a draft that is over.',
  });
}

const CLOSED_TURN = {
  lobby: {
    ru: 'Игра ещё не началась: для неё нужны хотя бы два игрока.',
    en: 'The game has not started: it takes at least two players.',
  },
  playing: {
    ru: 'Этот ход сейчас не за вами: его время вышло или ещё не пришло.',
    en: 'That turn is not open to you: its time is up, or has not come.',
  },
  over: { ru: 'Игра уже закончена.', en: 'The game is over.' },
};

export function sendMove(room: Room, viewer: Viewer, turn: string | null, move: unknown): Fact[] {
  const isHosts = room.kind === 'tournament' && ['start', 'next'].includes(Object(move).type);
  if (isHosts) requireHost(room, viewer);
  const by = isHosts ? 'host' : requireSeat(room, viewer).id;
  const earlier = room.sent.get(`${by} ${turn}`);
  if (earlier !== undefined) {
    if (isSameData(earlier, move)) return [];
    throw new Refusal('turn-closed', {
      ru: 'Этот ход уже сделан, и изменить его нельзя.',
      en: 'That turn has been played, and cannot be changed.',
    });
  }
  const decision = room.decisions(viewer.seatIn(room), isHosts).find((open) => open.by === by && open.turn === turn);
  if (!decision) throw new Refusal('turn-closed', CLOSED_TURN[room.phase]);
  const legal = decision.moves.find((open) => isSameData(open, move));
  // A seat that is still played from is no longer offered to whoever types its name.
  const kept: Fact[] =
    by !== 'host' && room.seats.get(by)?.isReleased ? [{ type: 'seat', id: by, isReleased: false }] : [];
  if (legal) return [{ type: 'sent', by, turn: decision.turn, move: legal }, ...kept, ...decision.factsOf(legal)];
  throw new Refusal('bad-request', {
    ru: 'Такого хода сейчас нет. Возможные ходы перечислены в legal.',
    en: 'There is no such move now. The moves that you may send are in `legal`.',
  });
}
