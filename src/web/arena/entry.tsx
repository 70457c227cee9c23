import { arena } from '../../games/arena/game.ts';
import { mount } from '../kit/mount.tsx';
import { openTable } from '../shelf/opening.ts';
import { aboutCast } from './last-cast.ts';
import { ArenaPage } from './page.tsx';
import { StoredBattle } from './stored-battle.tsx';

const battle = new URLSearchParams(location.search).get('battle');

if (battle !== null) mount(<StoredBattle id={battle} />);
else void openTable(arena, { settle: () => [], about: aboutCast }).then((table) => mount(<ArenaPage table={table} />));
