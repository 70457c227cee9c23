import type { VNode } from 'preact';
import { keysOf } from '../engine/lists.ts';
import { GROUPS } from '../play/groups.ts';
import { useLanguage } from './language.ts';
import { Icon } from './parts.tsx';
import { branchesOf, MENU, PLACES, type PlaceId } from './places.ts';

/** A page that is not in the menu marks its parent, as the current section and not the current page. */
function markOf(entry: PlaceId, place: PlaceId | undefined): 'page' | 'true' | undefined {
  if (entry === place) return 'page';
  return place && branchesOf(entry).includes(place) ? 'true' : undefined;
}

export function SiteMenu({ place }: { place: PlaceId | undefined }): VNode {
  const { say } = useLanguage();
  return (
    <nav aria-label={say({ ru: 'Разделы', en: 'Sections' })}>
      {keysOf(GROUPS).map((group) => (
        <div key={group} class="menu-group">
          <span id={`menu-${group}`}>{say(GROUPS[group])}</span>
          <ul aria-labelledby={`menu-${group}`}>
            {MENU[group].map((id) => (
              <li key={id}>
                <a href={PLACES[id].path} aria-current={markOf(id, place)}>
                  <Icon name={PLACES[id].icon} />
                  {say(PLACES[id].title)}
                </a>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </nav>
  );
}

/** Links to the places that belong to this one. */
export function BranchLinks({ of }: { of: PlaceId }): VNode {
  const { say } = useLanguage();
  return (
    <>
      {branchesOf(of).map((id) => (
        <a key={id} class="button quiet" href={PLACES[id].path}>
          <Icon name={PLACES[id].icon} />
          {say(PLACES[id].title)}
        </a>
      ))}
    </>
  );
}
