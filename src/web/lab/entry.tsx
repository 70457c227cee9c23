import { mount } from '../kit/mount.tsx';
import { LabPage } from './page.tsx';

mount(<LabPage />);
