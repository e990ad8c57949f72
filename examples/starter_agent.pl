% A Wumpus World agent to start from. It needs nothing but SWI-Prolog 8.
%
%     wumpus bench --agent exec:"swipl starter_agent.pl" --agent logic --games 1000
%
% It steps only from squares without a breeze or a stench, and never shoots: you can do better.
% Standard output is for answers alone, so debug with format(user_error, ...).

:- use_module(library(http/json)).
:- initialization(main, main).

% What it knows of this game. A square is X-Y, and the trail is the way home, newest square first.
:- dynamic briefing/1, tried/1, calm/1, trail/1.

step(east, 1, 0).    step(north, 0, 1).    step(west, -1, 0).    step(south, 0, -1).
left(east, north).   left(north, west).    left(west, south).    left(south, east).

beside(X-Y, Way, X1-Y1) :- step(Way, DX, DY), X1 is X + DX, Y1 is Y + DY.

% Where the size is hidden, bumps find the edges.
inside(X-Y) :- briefing(Cave), within(X, Cave.width), within(Y, Cave.height).
within(N, Side) :- N >= 1, (Side == null -> true ; N =< Side).

% A square beside one without a warning holds no danger.
safe(Square) :- inside(Square), beside(Square, _, Other), calm(Other).

% The first action towards each way, with the ways in the order that it tries them.
towards(Way, Way, forward).
towards(Facing, Way, left) :- left(Facing, Way).
towards(Facing, Way, left) :- left(Facing, Between), left(Between, Way).
towards(Facing, Way, right) :- left(Way, Facing).

remember(Here, Facing, Percepts) :-
    assertz(tried(Here)),
    forall((memberchk(bump, Percepts), beside(Here, Facing, Wall)), assertz(tried(Wall))),
    forall(intersection([breeze, stench, moo], Percepts, []), assertz(calm(Here))),
    retract(trail(Old)),
    (append(_, [Here | Earlier], Old) -> true ; Earlier = Old),
    assertz(trail([Here | Earlier])).

% The first rule that fits is taken.
choose(_, Seen, grab) :- memberchk(glitter, Seen.percepts).
choose(Here, Seen, Action) :-
    briefing(Cave), Seen.gold < Cave.golds,
    towards(Seen.facing, Way, Action), beside(Here, Way, Next), safe(Next), \+ tried(Next).
choose(Here, Seen, Action) :-
    trail([_, Back | _]), towards(Seen.facing, Way, Action), beside(Here, Way, Back).
choose(_, _, climb).

handle(start, Message) :- !,
    maplist(retractall, [briefing(_), tried(_), calm(_), trail(_)]),
    assertz(briefing(Message.briefing)),
    assertz(trail([])).
handle(observe, Message) :- !,
    Seen = Message.observation,
    Here = (Seen.square.x)-(Seen.square.y),
    remember(Here, Seen.facing, Seen.percepts),
    choose(Here, Seen, Action),
    format('{"action": "~w"}~n', [Action]),
    flush_output.
handle(_, _).

main :-
    prompt(_, ''),
    read_line_to_string(user_input, Line),
    (   Line == end_of_file
    ->  true
    ;   atom_json_dict(Line, Message, [value_string_as(atom)]),
        once(handle(Message.type, Message)),
        main
    ).
