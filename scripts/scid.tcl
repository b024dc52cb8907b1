# Scid's side of `benchmark library`. Prints the milliseconds that it takes to import the games, and
# the mean microseconds for the moves of each position. usage: scid.tcl DATABASE GAMES.pgn POSITIONS
lassign $argv database games positions
set started [clock milliseconds]
set base [sc_base create SCID4 $database]
sc_base import $base $games
sc_base close $base
set import_ms [expr {[clock milliseconds] - $started}]

set base [sc_base open SCID4 $database]
set fens [split [string trim [read [open $positions]]] "\n"]
set started [clock microseconds]
foreach fen $fens {
    sc_game startBoard "$fen 0 1"
    sc_filter search $base tree board
    sc_tree stats $base tree
}
puts "$import_ms [expr {([clock microseconds] - $started) / [llength $fens]}]"
exit
