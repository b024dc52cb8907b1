#include "topics.h"

#include "base/message.h"

const HelpTopic HELP_TOPICS[HELP_TOPIC_COUNT] = {
    {.title = N_("Making a move"),
     .kind = TOPIC_SHOWS_PIECES,
     .passages =
         {{N_("Start a game"),
           N_("Go to Play, choose a side and an opponent, and press the Play button. Or just move "
              "a piece: that starts the game too. White moves first.")},
          {N_("Click, or drag"),
           N_("Click one of your pieces. Dots show where it can go, and rings what it can take. "
              "Click one of those squares, or drag the piece there. If a move is not allowed, Luft "
              "says why.")},
          {N_("How the pieces move"),
           N_("The rook moves straight along ranks and files, the bishop along diagonals, and the "
              "queen "
              "along both. The king goes one square in any direction. The knight jumps: two "
              "squares one way and one to the side. A pawn goes one square ahead, or two on its "
              "first move, and takes one square diagonally ahead. Only the knight can pass other "
              "pieces. You take an enemy piece by moving onto it.")},
          {N_("Check and checkmate"),
           N_("A king that is attacked is in check, and glows red. You must move it, block the "
              "attack or take the attacker. If none of these is possible, it is checkmate and the "
              "game is lost.")},
          {N_("With the keyboard"),
           N_("Press Enter, type a move such as Nf3, e2-e4 or “knight to f3”, and press Enter "
              "again.")}}},
    {.title = N_("Special moves"),
     .passages =
         {{N_("Castling"),
           N_("Move the king two squares towards a rook, or onto that rook; the rook then jumps "
              "over the king. Neither may have moved before, and the squares between them must be "
              "empty. The king may not be in check, nor pass or land on an attacked square.")},
          {N_("Promotion"),
           N_("A pawn that reaches the far end becomes a queen, a rook, a bishop or a knight. "
              "Click the one that you want, or press Q, R, B or N. Esc cancels the move.")},
          {N_("En passant"),
           N_("When a pawn goes two squares and lands beside one of yours, you may take it as if "
              "it had gone only one, but only on your very next move. Select your pawn, and the "
              "one that it can take turns red.")},
          {N_("Moving ahead of your turn"),
           N_("While the computer thinks, you can make one move in advance. It is played at once "
              "if it is still legal. A click on the board withdraws it.")},
          {N_("Chess960"),
           N_("In Chess960 the pieces behind the pawns are shuffled. You find it under the three "
              "dots on the form for a new game. To castle there, move the king onto the rook.")}}},
    {.title = N_("Moves and results"),
     .teaches_notation = true,
     .passages =
         {{N_("Squares and pieces"),
           N_("A square is named by its file, a to h, and its rank, 1 to 8. K is the king, Q the "
              "queen, R a rook, B a bishop and N a knight. Nf3 means that a knight goes to f3. "
              "With only a square, as in e4, it is a pawn; in dxe5 the pawn on the d-file "
              "takes on e5.")},
          {N_("Signs"),
           N_("x is a capture, + is check and # is checkmate. O-O is castling on the king's side, "
              "and O-O-O on the queen's. e8=Q is a pawn that becomes a queen. ! marks a good move, "
              "?! an inaccuracy, ? a mistake and ?? a blunder, which is a very bad one.")},
          {N_("Looking back"),
           N_("Click a move in the list, or use the arrows under it, to see the board as it was. "
              "That does not change the game. Other moves that were tried, called variations, are "
              "indented.")},
          {N_("Beside the board"),
           N_("Next to each name are the pieces that player has taken, and a lead such as +3: a "
              "pawn counts 1, a knight or a bishop 3, a rook 5 and the queen 9. The bar at the "
              "left shows who stands better. After checkmate, red crosses are the squares where "
              "the king cannot go.")},
          {N_("Results"),
           N_("1-0 means that White won, 0-1 that Black won, and ½-½ that the game was drawn.")},
          {N_("Draws"),
           N_("A game is drawn when the player to move is not in check and has no legal move "
              "(stalemate), when nobody can give checkmate any more, or when both agree. The Draw "
              "button offers one. It claims one when the same position has come up three times, or "
              "after fifty moves each without a capture or a pawn move.")}}},
    {.title = N_("Undo and hints"),
     .passages =
         {{N_("Undo"),
           N_("Undo takes back your last move, together with the computer's reply. Redo brings "
              "them back. It works after the game has ended, too.")},
          {N_("Hint"), N_("Press Hint once to see which piece to move, and again to see the move "
                          "and what it does.")},
          {N_("Threats"), N_("Threats, under the three dots beside the board, shows what your "
                             "opponent is up to, and which of your pieces can be taken.")},
          {N_("The coach"),
           N_("With “Stop me after a blunder” in Settings, the game halts after a very bad move. "
              "Luft says what is wrong with it, and offers to take it back.")},
          {N_("Help is free"),
           N_("Use these as often as you like. A game in which you had help just does not count "
              "for your rating.")}}},
    {.title = N_("Levels and rating"),
     .passages =
         {{N_("Levels"),
           N_("The slider on the form for a new game sets how well Luft plays, from 400 for a "
              "beginner to 2800, and then full strength. At a level, Luft makes the kind of "
              "mistakes that people make.")},
          {N_("Your rating"),
           N_("A rating is a number for how well you play, on the same scale. It rises when you "
              "win and falls when you lose. Luft shows it after five rated games, or once you have "
              "entered it in Settings. With “Match my level”, each new game is played at your "
              "rating.")},
          {N_("Several people"),
           N_("Everyone who uses this computer can have their own rating, games and exercises. "
              "Add a person under People in Settings. From then on, the name next to Help shows "
              "who is playing; click it to switch.")},
          {N_("Which games are rated"),
           N_("Those against a level of Luft, from the usual start, with equal clocks and without "
              "help. A game counts once each side has made five moves, or if it ends in "
              "checkmate.")},
          {N_("A head start"),
           N_("Your opponent can start without a knight, a rook or the queen. Chess players call "
              "this giving odds. It is a good way to learn how to win.")},
          {N_("Other opponents"),
           N_("The classic opponents are three simple programs without levels. You can also play a "
              "friend at this computer, or another chess engine that you have installed.")}}},
    {.title = N_("Clocks"),
     .passages =
         {{N_("How a clock works"),
           N_("Each player has their own time, which runs only on their turn, once both have made "
              "a move. Whoever runs out loses, unless the other side could never give checkmate: "
              "then it is a draw. Without a clock you can think as long as you like.")},
          {N_("Your own clock"),
           N_("Choose “Other” under Clock, and type the minutes, such as 10. With 10+5, five "
              "seconds are added after each move. With 10d5, the clock waits five seconds on each "
              "move before it runs; this is called a delay.")},
          {N_("Different times"),
           N_("10/3 gives White ten minutes and Black three. Such a game is not rated.")},
          {N_("Pausing"),
           N_("Pause, above the moves, stops the clocks. They also stop while you are in another "
              "part of Luft, and when you quit.")}}},
    {.title = N_("Review and exercises"),
     .passages =
         {{N_("Review a game"),
           N_("After a game, press “Review this game”. Luft tells its story, marks the "
              "inaccuracies, mistakes and "
              "blunders, shows a better move for each, and gives the reason where it can prove "
              "one.")},
          {N_("Why not this move?"),
           N_("Play any move on the board of a review, and Luft says what is wrong with it, or "
              "that it is fine. Your game stays as it was, and Esc leads back to it.")},
          {N_("Try again"),
           N_("At a mistake, the red arrow is the punishment and the green one a better move. "
              "“Show me” plays out why it was bad, and “Try again” lets you "
              "look for a better move.")},
          {N_("Exercises"),
           N_("Clear mistakes from your games against the computer become exercises under Train. "
              "One that you solve comes back after a day, then after three, then ever more rarely. "
              "One that you miss comes back after ten minutes.")},
          {N_("Games from elsewhere"),
           N_("Enter your name in Settings and open a file of your games. Your mistakes in them "
              "become exercises too.")}}},
    {.title = N_("The explorer"),
     .passages =
         {{N_("What people play"),
           N_("The Explorer tab lists the moves that were played in the position on the board. The "
              "bar shows how those games ended: White's wins, the draws and Black's wins. Click a "
              "move to play it.")},
          {N_("Whose games"),
           N_("At first they are those of players near your rating. You can choose other ratings, "
              "your own games or a database. With the last two, the games are listed under the "
              "moves, and a click opens one.")},
          {N_("One player"),
           N_("Choose a database, type part of a name, and choose that player's colour. Score is "
              "their share of the points, and is orange where it is poor. “Weakest lines” shows "
              "where they do worst. For your own, choose “My games” and a colour.")},
          {N_("Estimates"),
           N_("Where Luft has counted too few games, it shows what it expects players of that "
              "rating to play. That is a guess, and is marked as an estimate.")},
          {N_("During a game"), N_("The explorer is help, so opening it makes a game unrated.")}}},
    {.title = N_("Lessons"),
     .passages =
         {{N_("Where to begin"),
           N_("Go to Learn and press Start. The lessons of the first three sections take you "
              "from how the pieces move to your first game. You can also start any lesson by "
              "clicking its tile.")},
          {N_("When you are stuck"),
           N_("A wrong try costs nothing: Luft says what is wrong with it, and you try again. Hint "
              "gives a clue, and pressed again it shows the move. “Show the answer” plays it.")},
          {N_("Stopping and going on"),
           N_("Each step is saved as soon as it is done. The bar on a tile shows how far you are, "
              "and Continue leads to the next step.")},
          {N_("Lessons of your own"),
           N_("A teacher can write more lessons, as plain text. “Add your own lessons”, at the "
              "foot "
              "of Learn, opens their folder, with an example to start from.")}}},
    {.title = N_("Your openings"),
     .passages =
         {{N_("A repertoire"),
           N_("A repertoire is your plan for the first moves of a game: what you play, and how you "
              "answer the usual replies. You have one for White and one for Black, under Openings "
              "in Train.")},
          {N_("Adding lines"),
           N_("Click through the moves listed there, or play them on any board, and press “Add to "
              "repertoire”. “Import” takes a PGN file, or a Lichess study that you have exported "
              "as one. Lines that reach the same position share what follows.")},
          {N_("Rehearsing"),
           N_("Luft plays the other side, the likelier replies more often. A move that you know "
              "comes back after a day, then after three, then ever more rarely. One that you miss "
              "comes back after ten minutes. Your comments show once you have answered.")},
          {N_("Gaps and games"),
           N_("“Gaps” lists the replies that players of your rating often make, and that you have "
              "no answer to. “Games” says where each of your games left the repertoire.")},
          {N_("Trying it out"),
           N_("“Play from here” starts a game against Luft from any line, or from an opening that "
              "you choose under “Names”.")}}},
    {.title = N_("Finding your way"),
     .passages =
         {{N_("Play"), N_("Your game. It waits for you while you are elsewhere in Luft.")},
          {N_("Learn"), N_("Short lessons, from how the pieces move to tactics, and endgames.")},
          {N_("Train"),
           N_("Ten minutes planned for each day, puzzles, your own mistakes and your openings. Its "
              "number says how many exercises are due.")},
          {N_("Analyse"),
           N_("A board on which you move for both sides, write comments and ask the engine for the "
              "best moves. To enter a game from your score sheet, press Enter and type its moves. "
              "“Guess the moves”, under the three dots, turns any game into a quiz.")},
          {N_("Library"), N_("Your games, your databases and the games in a file that you open, "
                             "with a search through them.")},
          {N_("Progress"),
           N_("Three things to work on, each with the games in which it happened and exercises "
              "from them. It appears once Luft has looked through one of your games.")},
          {N_("Everything else"),
           N_("The three dots beside the board offer more things to do there, and so does a right "
              "click on a move in the list. Ctrl+K searches everything that Luft can do.")},
          {N_("Inside"),
           N_("This tab is for the curious: it shows how the engine sees the position. Opening it "
              "makes a game unrated.")}}},
    {.title = N_("Files"),
     .passages =
         {{N_("Nothing to save"),
           N_("Every move is saved by itself, in “My games” under Library. An unfinished game is "
              "back on the board when you start Luft again.")},
          {N_("Opening games"),
           N_("Chess programs and websites exchange games as PGN files. Choose “Open a file”, or "
              "drop one on the window. Ctrl+V pastes a game or a position.")},
          {N_("Databases"),
           N_("In the Library, “Import” puts PGN files into a database, and “Get my online games” "
              "shows how to bring in yours. Click a game to preview it, and double-click to open "
              "it. Ctrl+S saves your changes back.")},
          {N_("Finding games"),
           N_("Type a name, an event or an opening, and narrow the list with the filters under the "
              "search field. Ctrl+F on a board finds the games that reach its position. To prepare "
              "for an opponent, type the name and choose “I have White” or “I have Black”.")},
          {N_("Your own files"),
           N_("Luft writes to a file of yours only when you tell it to save. Until then your "
              "changes are kept in “My games”.")},
          {N_("Sharing a game"),
           N_("Ctrl+C copies the game as text, and Ctrl+Shift+S saves it to a file of your "
              "choice. “Share”, under the three dots, saves a picture of the position, a page to "
              "print, or the game without Luft's own tags. “Diagram here” puts the position on "
              "that page.")}}},
    {.title = N_("Keys"), .kind = TOPIC_LISTS_KEYS},
    {.title = N_("About"),
     .passages = {{N_("Licence"), N_("Luft is free software under the MIT licence.")},
                  {N_("Credits"),
                   N_("The typeface is Inter, under the SIL Open Font Licence. The levels and the "
                      "explorer's counts come from "
                      "games by Lichess players, from the Lichess database (CC0).")}},
     .kind = TOPIC_IS_ABOUT},
};
