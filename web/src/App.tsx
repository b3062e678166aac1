import { LocationProvider, Route, Router } from "preact-iso/router";
import { Paints } from "./board/Paints.tsx";
import { GamesScreen } from "./choosing/GamesScreen.tsx";
import { HomeScreen } from "./choosing/HomeScreen.tsx";
import { HouseRulesScreen } from "./choosing/HouseRulesScreen.tsx";
import { OpponentsScreen } from "./choosing/OpponentsScreen.tsx";
import { MissingScreen } from "./frame/Screen.tsx";
import { QuestionsScreen } from "./guide/QuestionsScreen.tsx";
import { RulesScreen } from "./guide/RulesScreen.tsx";
import { GameScreen } from "./playing/GameScreen.tsx";
import { SettingsScreen } from "./settings/SettingsScreen.tsx";

export function App() {
  return (
    <LocationProvider>
      <Paints />
      <Router>
        <Route path="/" component={HomeScreen} />
        <Route path="/games" component={GamesScreen} />
        <Route path="/opponents" component={OpponentsScreen} />
        <Route path="/house-rules" component={HouseRulesScreen} />
        <Route path="/which" component={QuestionsScreen} />
        <Route path="/rules/:rules" component={RulesScreen} />
        <Route path="/play/:id" component={GameScreen} />
        <Route path="/settings" component={SettingsScreen} />
        <Route default component={MissingScreen} />
      </Router>
    </LocationProvider>
  );
}
