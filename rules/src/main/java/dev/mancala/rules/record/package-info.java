/** Games as files hold them, with tags, comments and variations. Start at {@link dev.mancala.rules.record.RecordReader}. */
@NullMarked
package dev.mancala.rules.record;

import org.jspecify.annotations.NullMarked;
