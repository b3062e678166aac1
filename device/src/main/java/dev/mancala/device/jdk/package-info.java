/** What the project uses of Java and TeaVM lacks, or does differently. Only the WebAssembly module has these. */
@NullMarked
package dev.mancala.device.jdk;

import org.jspecify.annotations.NullMarked;
