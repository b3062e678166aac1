import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { Button } from "../frame/controls.tsx";
import { Problem, Screen } from "../frame/Screen.tsx";
import { api } from "../hosts/api.ts";
import { messageOf } from "../server/connection.ts";
import { profile } from "../setup/profile.ts";
import { words } from "../words/index.ts";
import "./friends.css";

/** Where a private link leads. It asks first, since whoever made the link will share this browser's games. */
export function DeviceScreen() {
  const { route } = useLocation();
  const [problem, setProblem] = useState<string>();

  async function join() {
    // The link brings the nickname too, since that is kept in the browser.
    const [link = "", query] = location.hash.slice(1).split("?");
    try {
      await api.joinDevice(link);
      profile.change(({ name }) => ({ name: name || (new URLSearchParams(query).get("name") ?? "") }));
      route("/my-games", true);
    } catch (failure) {
      setProblem(messageOf(failure));
    }
  }

  return (
    <Screen title={words.myGames.arriving} leave="home" narrow class="friends">
      <p>{words.myGames.arrivingHelp}</p>
      <Button class="primary" onClick={join}>
        {words.myGames.bring}
      </Button>
      <Problem text={problem} />
    </Screen>
  );
}
