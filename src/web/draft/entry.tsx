import { mount } from '../kit/mount.tsx';
import { DraftPage } from './page.tsx';

mount(<DraftPage />);
