import { Dialog } from "../frame/Dialog.tsx";
import { Icon } from "../frame/Icon.tsx";
import type { Sitting } from "../playing/Sitting.ts";
import { api } from "../server/api.ts";
import { words } from "../words/index.ts";
import { profile } from "./profile.ts";
import "./friends.css";

const LONGEST = 20;

export function Nickname({ onChange }: { onChange?: (name: string) => unknown }) {
  return (
    <label class="row">
      <strong>{words.friends.nickname}</strong>
      <input
        class="field nickname"
        autocomplete="nickname"
        maxLength={LONGEST}
        placeholder={words.friends.optional}
        value={profile.value.name}
        onInput={({ currentTarget }) => profile.change({ name: currentTarget.value })}
        onChange={() => onChange?.(profile.value.name)}
      />
    </label>
  );
}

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
