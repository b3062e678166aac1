import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { Problem, Screen } from "../frame/Screen.tsx";
import { api, messageOf } from "../server/api.ts";
import { words } from "../words/index.ts";
import "./friends.css";

/** Where a private link leads. It asks first, since whoever made the link will share this browser's games. */
export function DeviceScreen() {
  const { route } = useLocation();
  const [problem, setProblem] = useState<string>();
  const join = () =>
    api.joinDevice(location.hash.slice(1)).then(
      () => route("/my-games", true),
      (failure) => setProblem(messageOf(failure)),
    );
  return (
    <Screen title={words.myGames.arriving} leave="home" narrow class="friends">
      <p>{words.myGames.arrivingHelp}</p>
      <button type="button" class="primary" onClick={join}>
        {words.myGames.bring}
      </button>
      <Problem text={problem} />
    </Screen>
  );
}
