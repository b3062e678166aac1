/** Makes the WebAssembly module and the files that go with it. */
@NullMarked
package dev.mancala.device.build;

import org.jspecify.annotations.NullMarked;
