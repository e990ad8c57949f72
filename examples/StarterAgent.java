// A Wumpus World agent to start from. It needs nothing but Java 11.
//
//     wumpus bench --agent exec:"java StarterAgent.java" --agent logic --games 1000
//
// It steps only from squares without a breeze or a stench, and never shoots: you can do better.
// Standard output is for answers alone, so debug with System.err.println.

import java.util.*;
import java.util.regex.*;

public class StarterAgent {
    // Each is a left turn from the one before.
    static final List<String> FACINGS = List.of("east", "north", "west", "south");
    static final int[][] STEPS = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    // The first action towards a square that is this number of left turns away.
    static final String[] TOWARDS = {"forward", "left", "left", "right"};

    final int golds, width, height;
    // A square is the list of its x and its y.
    final Set<List<Integer>> tried = new HashSet<>(), safe = new HashSet<>();
    final List<List<Integer>> trail = new ArrayList<>();

    /** One is made for each game. Where the size is hidden, bumps find the edges. */
    StarterAgent(String briefing) {
        golds = number(briefing, "golds");
        width = field(briefing, "width").equals("null") ? 64 : number(briefing, "width");
        height = field(briefing, "height").equals("null") ? 64 : number(briefing, "height");
    }

    String act(String seen) {
        int x = number(seen, "x"), y = number(seen, "y"), facing = FACINGS.indexOf(field(seen, "facing"));
        List<List<Integer>> beside = new ArrayList<>();
        for (int turns = 0; turns < 4; turns++) {
            int[] step = STEPS[(facing + turns) % 4];
            beside.add(List.of(x + step[0], y + step[1]));
        }
        List<Integer> here = List.of(x, y);
        tried.add(here);
        if (trail.contains(here)) trail.subList(trail.indexOf(here), trail.size()).clear();
        trail.add(here);
        if (senses(seen, "bump")) tried.add(beside.get(0));
        if (!senses(seen, "breeze") && !senses(seen, "stench") && !senses(seen, "moo")) safe.addAll(beside);

        if (senses(seen, "glitter")) return "grab";
        for (int turns = 0; turns < 4 && number(seen, "gold") < golds; turns++) {
            List<Integer> next = beside.get(turns);
            boolean isInside = next.get(0) >= 1 && next.get(0) <= width && next.get(1) >= 1 && next.get(1) <= height;
            if (isInside && safe.contains(next) && !tried.contains(next)) return TOWARDS[turns];
        }
        return trail.size() == 1 ? "climb" : TOWARDS[beside.indexOf(trail.get(trail.size() - 2))];
    }

    /** Java's library cannot read JSON, so this finds the first number or word with this name. */
    static String field(String message, String name) {
        Matcher found = Pattern.compile("\"" + name + "\":\"?([-\\w]+)").matcher(message);
        return found.find() ? found.group(1) : "";
    }

    static int number(String message, String name) {
        return Integer.parseInt(field(message, name));
    }

    static boolean senses(String seen, String percept) {
        return seen.contains("\"" + percept + "\"");
    }

    public static void main(String[] arguments) {
        StarterAgent agent = null;
        for (Scanner input = new Scanner(System.in); input.hasNextLine(); ) {
            String message = input.nextLine(), type = field(message, "type");
            if (type.equals("start")) agent = new StarterAgent(message);
            if (type.equals("observe")) System.out.println("{\"action\": \"" + agent.act(message) + "\"}");
        }
    }
}
