// A Wumpus World agent to start from. It needs nothing but C++17.
//
//     c++ -std=c++17 -o starter starter_agent.cpp
//     wumpus bench --agent exec:./starter --agent logic --games 1000
//
// It steps only from squares without a breeze or a stench, and never shoots: you can do better.
// Standard output is for answers alone, so debug with std::cerr.

#include <algorithm>
#include <iostream>
#include <set>
#include <string>
#include <vector>

using std::string;
using Square = std::pair<int, int>;

// Each is a left turn from the one before.
const string FACINGS[] = {"east", "north", "west", "south"};
const Square STEPS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
// The first action towards a square that is this number of left turns away.
const string TOWARDS[] = {"forward", "left", "left", "right"};

// C++'s library cannot read JSON, so this finds the first number or word with this name.
string field(const string& message, const string& name) {
    size_t start = message.find_first_not_of('"', message.find('"' + name + "\":") + name.size() + 3);
    return message.substr(start, message.find_first_of("\",}", start) - start);
}

int number(const string& message, const string& name) { return std::stoi(field(message, name)); }

// One is made for each game.
struct Agent {
    int golds = 0, width = 64, height = 64;
    std::set<Square> tried, safe;
    std::vector<Square> trail;

    void start(const string& briefing) {
        golds = number(briefing, "golds");
        // Where the size is hidden, bumps find the edges.
        if (field(briefing, "width") == "null") return;
        width = number(briefing, "width");
        height = number(briefing, "height");
    }

    string act(const string& seen) {
        auto senses = [&](const string& percept) { return seen.find('"' + percept + '"') != string::npos; };
        Square here = {number(seen, "x"), number(seen, "y")}, beside[4];
        int facing = std::find(FACINGS, FACINGS + 4, field(seen, "facing")) - FACINGS;
        for (int turns = 0; turns < 4; turns++) {
            auto [dx, dy] = STEPS[(facing + turns) % 4];
            beside[turns] = {here.first + dx, here.second + dy};
        }
        tried.insert(here);
        trail.erase(std::find(trail.begin(), trail.end(), here), trail.end());
        trail.push_back(here);
        if (senses("bump")) tried.insert(beside[0]);
        if (!senses("breeze") && !senses("stench") && !senses("moo")) safe.insert(beside, beside + 4);

        if (senses("glitter")) return "grab";
        for (int turns = 0; turns < 4 && number(seen, "gold") < golds; turns++) {
            auto [x, y] = beside[turns];
            bool is_inside = x >= 1 && x <= width && y >= 1 && y <= height;
            if (is_inside && safe.count({x, y}) && !tried.count({x, y})) return TOWARDS[turns];
        }
        if (trail.size() == 1) return "climb";
        return TOWARDS[std::find(beside, beside + 4, trail[trail.size() - 2]) - beside];
    }
};

int main() {
    Agent agent;
    for (string message; std::getline(std::cin, message);) {
        string type = field(message, "type");
        if (type == "start") (agent = Agent()).start(message);
        if (type == "observe") std::cout << "{\"action\": \"" << agent.act(message) << "\"}" << std::endl;
    }
}
