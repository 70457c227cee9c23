import { countEn, countRu, formatList } from '../../engine/format.ts';
import type { Language, Localized } from '../../engine/language.ts';
import { itemAt } from '../../engine/lists.ts';
import { nameIn } from '../../engine/names.ts';
import type { Line, Narrator } from '../../engine/narration.ts';
import { PLAYERS } from './defaults.ts';
import type { Entrant, TournamentEvent, TournamentRefusal, TournamentSetup } from './types.ts';

/** "2.5 points", «2,5 очка». */
export function pointsText(points: number): Localized {
  return { ru: countRu(points, 'очко', 'очка', 'очков'), en: countEn(points, 'point') };
}

interface TournamentWords {
  join(name: string): string;
  remove(name: string): string;
  round(round: number, of: number): string;
  takes(name: string, thing: string, old: string | undefined): string;
  declines(name: string): string;
  brings(things: string): string;
  byChance: string;
  wins(name: string): string;
  drawn: string;
  bye(name: string): string;
  champion(name: string, points: string): string;
  champions(names: string, points: string): string;
  nobody: string;
}

const WORDS: Record<Language, TournamentWords> = {
  ru: {
    join: (name) => `${name} вступает в турнир.`,
    remove: (name) => `${name} выбывает из турнира.`,
    round: (round, of) => `Раунд ${round} из ${of}`,
    takes: (name, thing, old) => `${name} берёт вещь «${thing}»${old ? ` вместо вещи «${old}»` : ''}`,
    declines: (name) => `${name} ничего не меняет`,
    brings: (things) => `; вещи: ${things}`,
    byChance: ' (по жребию)',
    wins: (name) => `Побеждает ${name}.`,
    drawn: 'Ничья.',
    bye: (name) => `${name} отдыхает и получает очко.`,
    champion: (name, points) => `Турнир выигрывает ${name}: ${points}!`,
    champions: (names, points) => `Первое место делят ${names}: у каждого ${points}!`,
    nobody: 'Турнир окончен: игроков не осталось.',
  },
  en: {
    join: (name) => `${name} joins the tournament.`,
    remove: (name) => `${name} is out of the tournament.`,
    round: (round, of) => `Round ${round} of ${of}`,
    takes: (name, thing, old) => `${name} takes the ${thing}${old ? ` in place of the ${old}` : ''}`,
    declines: (name) => `${name} changes nothing`,
    brings: (things) => `, with ${things}`,
    byChance: ' (by chance)',
    wins: (name) => `${name} wins.`,
    drawn: 'A draw.',
    bye: (name) => `${name} has a bye, and gets a point.`,
    champion: (name, points) => `${name} wins the tournament with ${points}!`,
    champions: (names, points) => `${names} share the first place with ${points} each!`,
    nobody: 'The tournament is over: no players are left.',
  },
};

const REFUSALS: Record<TournamentRefusal['reason'], Localized> = {
  'no-such-player': { ru: 'Такого игрока в турнире нет.', en: 'There is no such player in the tournament.' },
  'not-on-offer': { ru: 'Этого сейчас не предлагают.', en: 'That is not on offer now.' },
  'already-picked': { ru: 'Выбор уже сделан, и изменить его нельзя.', en: 'The pick is made, and cannot be changed.' },
  'id-taken': { ru: 'Игрок с таким номером уже есть.', en: 'Another player has that id.' },
  full: {
    ru: `Мест нет: в турнире не больше ${PLAYERS.most} игроков.`,
    en: `There is no seat: a tournament has at most ${PLAYERS.most} players.`,
  },
  'too-late': {
    ru: 'Последний раунд уже начался, и вступить нельзя. Можно посмотреть.',
    en: 'The last round has begun, so it is too late to join. You can watch.',
  },
  'round-open': {
    ru: 'Закончить турнир можно между раундами.',
    en: 'A tournament can be finished only between rounds.',
  },
};

export function explainTournament({ reason }: TournamentRefusal, language: Language): string {
  return REFUSALS[reason][language];
}

export function tournamentNarrator(setup: TournamentSetup, language: Language): Narrator<TournamentEvent> {
  const words = WORDS[language];
  const named = ({ name }: Pick<Entrant, 'name'>): string => nameIn(name, language);
  const thing = (index: number): string => named(itemAt(setup.things, index));
  const choice = (text: string, byChance: boolean, more = ''): Line => ({
    tone: 'plain',
    text: `${text}${byChance ? words.byChance : ''}${more}.`,
  });

  const lineOf = (event: TournamentEvent): Line => {
    switch (event.type) {
      case 'join':
      case 'remove':
        return { tone: 'warning', text: words[event.type](named(event.player)) };
      case 'class': {
        const things = event.things.length > 0 ? words.brings(formatList(event.things.map(thing), language)) : '';
        return choice(`${named(event.player)} — ${named(itemAt(setup.classes, event.class))}`, event.byChance, things);
      }
      case 'round':
        return { tone: 'heading', text: words.round(event.round, setup.rounds) };
      case 'take': {
        const [name, old] = [named(event.player), event.replaces === undefined ? undefined : thing(event.replaces)];
        const text = event.thing === undefined ? words.declines(name) : words.takes(name, thing(event.thing), old);
        return choice(text, event.byChance);
      }
      case 'match': {
        const { players, wins } = event;
        const verdict = wins[0] === wins[1] ? words.drawn : words.wins(named(players[wins[0] > wins[1] ? 0 : 1]));
        return { tone: 'strike', text: `${players.map(named).join(' — ')} ${wins.join(':')}. ${verdict}` };
      }
      case 'bye':
        return { tone: 'heal', text: words.bye(named(event.player)) };
      case 'end': {
        const { winners } = event;
        const crown = winners.length === 1 ? words.champion : words.champions;
        const text = crown(formatList(winners.map(named), language), pointsText(event.points)[language]);
        return { tone: 'victory', text: winners.length > 0 ? text : words.nobody };
      }
    }
  };
  return (event) => [lineOf(event)];
}
