import { useState } from "preact/hooks";
import { GameList } from "../choosing/GameList.tsx";
import { useGames } from "../choosing/useGames.ts";
import { Pill } from "../frame/controls.tsx";
import { Dialog } from "../frame/Dialog.tsx";
import { Pending, Problem, Screen } from "../frame/Screen.tsx";
import { api } from "../hosts/api.ts";
import { hasServer } from "../server/origin.ts";
import { useReply } from "../server/useReply.ts";
import { profile } from "../setup/profile.ts";
import { words } from "../words/index.ts";
import { SharedLink } from "./SharedLink.tsx";

export function MyGamesScreen() {
  const [pages, setPages] = useState(1);
  const [linking, setLinking] = useState(false);
  const { games, more, problem, refresh } = useGames("all", pages);
  const text = words.myGames;
  return (
    <Screen title={text.title} leave="home" narrow class="friends">
      {games && <Problem text={problem} />}
      {games ? <GameList games={games} onChange={refresh} /> : <Pending problem={problem} />}
      {games?.length === 0 && <p>{text.none}</p>}
      {more && <Pill icon="plus" label={text.more} onClick={() => setPages(pages + 1)} />}
      {hasServer && <Pill icon="phone" label={text.otherDevice} onClick={() => setLinking(true)} />}
      {linking && (
        <Dialog title={text.otherDevice} onClose={() => setLinking(false)}>
          <p>{text.otherDeviceHelp}</p>
          <DeviceLink />
        </Dialog>
      )}
    </Screen>
  );
}

function DeviceLink() {
  const { value, problem } = useReply("", api.deviceLink);
  const { name } = profile.value;
  const query = name ? `?${new URLSearchParams({ name })}` : "";
  return value ? <SharedLink path={`/device#${value.link}${query}`} /> : <Pending problem={problem} />;
}
