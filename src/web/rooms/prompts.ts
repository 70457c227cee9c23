// The one sentence at the top of a player's page: what to do now, or what the page is waiting for.
import { type Localized, localized } from '../../engine/language.ts';
import { MOST_THINGS_WORN } from '../../games/arena/fields.ts';
import type { TournamentPlayer, TournamentRoom } from '../../views/rooms/schemas.ts';
import type { Decision } from './decision.ts';
import type { Fought } from './lesson.tsx';

function joined(...parts: Localized[]): Localized {
  return localized((language) => parts.map((part) => part[language]).join(''));
}

export function verdictInWords({ verdict, score }: Fought): Localized {
  if (verdict === 'drawn') return { ru: `Ничья ${score}`, en: `You drew ${score}` };
  return verdict === 'won'
    ? { ru: `Победа ${score}`, en: `You won ${score}` }
    : { ru: `Поражение ${score}`, en: `You lost ${score}` };
}

function whatNext({ you, tournament }: TournamentRoom): Localized {
  const isLast = tournament.round >= tournament.lastRound;
  if (you.isHost) {
    return isLast
      ? { ru: 'осталось подвести итоги.', en: 'go on to the final standings.' }
      : { ru: 'начните следующий раунд, когда все досмотрят.', en: 'start the next round when all have watched.' };
  }
  return isLast
    ? { ru: 'ждём, когда ведущий подведёт итоги.', en: 'waiting for the host to show the final standings.' }
    : { ru: 'ждём, когда ведущий начнёт следующий раунд.', en: 'waiting for the host to start the next round.' };
}

function task({ own, tournament }: TournamentRoom): Localized {
  if (!own?.match) {
    return tournament.stage === 'class'
      ? { ru: 'Выберите класс бойца на весь турнир.', en: 'Pick your class for the whole tournament.' }
      : {
          ru: 'Турнир уже идёт: выберите класс бойца и вступайте со следующего раунда.',
          en: 'The tournament is under way: pick a class, and enter the next round.',
        };
  }
  const { corners } = own.match;
  if (corners.length === 1) {
    return {
      ru: 'Пары нет, очко ваше: выберите вещь на будущее.',
      en: 'You have a bye and its point: pick a thing for the rounds to come.',
    };
  }
  return corners.every(({ outfit }) => outfit.things.length >= MOST_THINGS_WORN)
    ? { ru: 'Замените одну из своих вещей или откажитесь.', en: 'Swap one of your things, or decline.' }
    : { ru: 'Выберите одну вещь из трёх.', en: 'Pick one of the three things.' };
}

function waiting({ own, tournament, clock, you }: TournamentRoom): Localized {
  if (!own?.match && tournament.stage !== 'class') {
    return {
      ru: 'Класс бойца выбран: вы вступите в игру со следующего раунда.',
      en: 'Your class is picked: you enter the next round.',
    };
  }
  if (clock.isPaused)
    return {
      ru: 'Выбор сделан; часы на паузе, ждём остальных.',
      en: 'Your pick is made; the clock is paused, and others are still picking.',
    };
  return own?.match?.corners.some(({ player, hasPicked }) => player !== you.player && !hasPicked)
    ? { ru: 'Выбор сделан: ждём соперника.', en: 'Your pick is made: waiting for your opponent.' }
    : { ru: 'Выбор сделан: ждём остальных.', en: 'Your pick is made: waiting for the others.' };
}

function ofDecision(room: TournamentRoom, step: Decision['step']): Localized {
  if (step === 'made') return waiting(room);
  if (step === 'sending') return { ru: 'Отправляем ваш выбор…', en: 'Sending your pick…' };
  if (step === 'half') return { ru: 'Отметьте, какую вещь снять.', en: 'Mark the thing to take off.' };
  if (step === 'marked')
    return { ru: 'Подтвердите выбор: изменить его будет нельзя.', en: 'Confirm your pick: it is final.' };
  const todo = task(room);
  if (!room.clock.isPaused) return todo;
  const rest = localized((language) => todo[language].replace(/^./, (letter) => letter.toLowerCase()));
  return joined({ ru: 'Часы на паузе; ', en: 'The clock is paused; ' }, rest);
}

interface Situation {
  readonly me: TournamentPlayer;
  /** Of the decision that is open, if one is. */
  readonly step: Decision['step'] | undefined;
  /** The last match, once the player may be told how it ended. */
  readonly fought: Fought | undefined;
}

export function promptIn(room: TournamentRoom, { me, step, fought }: Situation): Localized {
  const { stage } = room.tournament;
  if (stage === 'over') {
    const count = room.players.length;
    return {
      ru: `Турнир окончен: у вас ${me.place}-е место из ${count}.`,
      en: `The tournament is over: you take place ${me.place} of ${count}.`,
    };
  }
  if (me.isAway)
    return {
      ru: 'Вы вышли из игры: пока не вернётесь, за вас выбирает жребий.',
      en: 'You have left: chance picks for you until you come back.',
    };
  if (stage === 'lobby') {
    return room.you.isHost
      ? {
          ru: 'Вы в игре: начните турнир, когда все соберутся.',
          en: 'You are in: start the tournament when everyone is here.',
        }
      : { ru: 'Вы в игре: ждём, когда ведущий начнёт турнир.', en: 'You are in: waiting for the host to start.' };
  }
  if (step) return ofDecision(room, step);
  if (fought) return joined(verdictInWords(fought), { ru: '; ', en: '; ' }, whatNext(room));
  if (room.own?.match?.result) return { ru: 'Смотрите свой матч.', en: 'Watch your match.' };
  return joined({ ru: 'Очко без боя ваше; ', en: 'The bye gave you a point; ' }, whatNext(room));
}
