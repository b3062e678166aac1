import { Dialog } from "../frame/Dialog.tsx";
import { Icon } from "../frame/Icon.tsx";
import { api } from "../hosts/api.ts";
import { Nickname } from "../setup/Nickname.tsx";
import { profile } from "../setup/profile.ts";
import type { Sitting } from "../sitting/Sitting.ts";
import { words } from "../words/index.ts";

/** Asks a guest who they are. It can be closed unanswered. */
export function NameDialog({ sitting, onClose }: { sitting: Sitting; onClose: () => void }) {
  function finish() {
    onClose();
    const { name } = profile.value;
    if (name) void sitting.send(() => api.rename(sitting.latest.value.id, name));
  }
  return (
    <Dialog title={words.friends.whoAreYou} onClose={finish}>
      <form method="dialog" class="actions">
        <Nickname />
        <button type="submit" class="primary">
          <Icon name="play" />
          {words.play}
        </button>
      </form>
    </Dialog>
  );
}
