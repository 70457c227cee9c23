import { mount } from '../kit/mount.tsx';
import { ArenaPage } from './page.tsx';

mount(<ArenaPage />);
