import { lifeboat } from '../../games/lifeboat/game.ts';
import { VOYAGE_FRAGMENT } from '../../views/places.ts';
import { mount } from '../kit/mount.tsx';
import { openTable } from '../shelf/opening.ts';
import { LifeboatPage } from './page.tsx';
import { aboutBoat } from './words.ts';
import './page.css';
import './scene.css';

void openTable(lifeboat, { about: aboutBoat }).then((table) => {
  if (location.hash === VOYAGE_FRAGMENT) {
    history.replaceState(null, '', location.pathname + location.search);
    const { setup, outcome } = table.session;
    if (setup.rules !== 'voyage' || outcome !== 'unfinished') table.deal({ rules: 'voyage' });
  }
  mount(<LifeboatPage table={table} />);
});
