import type { VNode } from 'preact';
import { formatCount } from '../../engine/format.ts';
import { useLanguage } from '../../views/language.ts';
import { Icon } from '../../views/parts.tsx';
import type { Team } from './muster.ts';
import type { Playback } from './playback.ts';

const MOST_BANNERS = 6;

export function Pennant({ team }: { team: Team }): VNode {
  return (
    <span class="pennant" style={{ '--livery': team.livery }} aria-hidden="true">
      {team.sign}
    </span>
  );
}

export function TeamName({ team, hasWon }: { team: Team; hasWon: boolean }): VNode {
  const { say } = useLanguage();
  return (
    <span class="team-name">
      <Pennant team={team} /> <span class="name">{say(team.name)}</span>
      {hasWon && <Icon name="game-icons:crown" />}
      {hasWon && <span class="visually-hidden"> {say({ ru: '(победа)', en: '(won)' })}</span>}
    </span>
  );
}

/** The teams over the field, with how many of each stand. Of many teams, those with the most left. */
export function Banners({ playback: { teams, places, winners } }: { playback: Playback }): VNode {
  const { language, say } = useLanguage();
  const all = teams.map((team) => ({ team, standing: team.members.filter((one) => places[one] === 1).length }));
  const fits = all.length <= MOST_BANNERS;
  const left = fits ? all : all.filter(({ standing }) => standing > 0).sort((a, b) => b.standing - a.standing);
  const shown = left.length > MOST_BANNERS ? left.slice(0, MOST_BANNERS - 1) : left;
  const more = formatCount(left.length - shown.length, language);
  return (
    <ul class="banners" aria-label={say({ ru: 'Команды', en: 'Teams' })}>
      {shown.map(({ team, standing }) => (
        <li
          key={team.members[0]}
          class="badge"
          title={say(team.name)}
          data-state={team === winners ? 'won' : standing === 0 ? 'out' : 'in'}
        >
          <TeamName team={team} hasWon={team === winners} />
          <span class="visually-hidden">{say({ ru: ': на ногах ', en: ': standing ' })}</span>
          <strong>
            {formatCount(standing, language)}/{formatCount(team.members.length, language)}
          </strong>
        </li>
      ))}
      {shown.length < left.length && <li class="badge">{say({ ru: `и ещё ${more}`, en: `and ${more} more` })}</li>}
    </ul>
  );
}
