import { words } from "../words/index.ts";
import { profile } from "./profile.ts";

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
