package dev.grundy.engine;

/** Gathers the numbers of a state's options, and gives the state's own. */
interface Tally {
    void add(int optionNumber);

    int result();
}
