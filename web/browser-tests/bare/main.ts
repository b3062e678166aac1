import { moveForComputer, sendToDevice } from "../../src/device/requests.ts";

const device = { moveForComputer, sendToDevice };

declare global {
  interface Window {
    device: typeof device;
  }
}

window.device = device;
