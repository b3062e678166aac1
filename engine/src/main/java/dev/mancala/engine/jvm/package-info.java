/** The platform of a Java virtual machine: its threads, and tablebases in files. Not exported. */
@NullMarked
package dev.mancala.engine.jvm;

import org.jspecify.annotations.NullMarked;
