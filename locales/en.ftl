## Storage

file-is-newer = { $name } is from a newer Pairfall, so it is left alone and not updated.
file-is-unreadable = Cannot read { $name }: { $cause }. It is left alone, and saving will be tried again.
file-is-damaged = { $name } is damaged ({ $cause }). It is left alone.
file-is-set-aside = { $name } was damaged ({ $cause }). It is kept as { $copy }.
file-is-repaired = Part of { $name } was damaged ({ $cause }). The rest is in use, and the original is kept as { $copy }.
cannot-save-in = Cannot save in { $place }: { $cause }. You can play on.
files-are-restored = Files had disappeared from { $place }. They have been written again.
raw = { $text }
