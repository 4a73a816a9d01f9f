import type { JSX, ParentProps } from 'solid-js';
import { Notice } from '../parts/Page.tsx';
import { unsavedWork } from '../parts/stored-journals.ts';
import { TaskButton } from '../parts/TaskButton.tsx';
import { acceptUpdate, updateState } from './offline.ts';

export function UpdateNotice(props: ParentProps): JSX.Element {
  const held = (): boolean => unsavedWork().length > 0;
  return (
    <div class="no-print" role="status">
      <Notice>
        <p>
          {updateState() === 'active' ? 'Another tab has a new version.' : 'A new version is ready.'}{' '}
          {held() ? 'First save or discard what is not saved.' : 'Your campaigns stay as they are.'}
        </p>
        <div class="row">
          <TaskButton disabled={held()} task={acceptUpdate}>
            Update now
          </TaskButton>
          {props.children}
        </div>
      </Notice>
    </div>
  );
}
