/* The welcome screen in plain lines. */
#include <stdio.h>

#include "client/welcome.h"

static enum reply ask(const struct question *question, char answer[ANSWER_SIZE])
{
    if (*question->complaint)
        printf("Sorry: %s.\n", question->complaint);
    if (*question->default_answer)
        printf("%s [%s]:\n", question->text, question->default_answer);
    else
        printf("%s:\n", question->text);
    return console_read(answer) ? REPLY_GIVEN : REPLY_QUIT;
}

static int choose(const char *complaint)
{
    static const char *const quit_words[] = {"q", "quit", "exit", NULL};
    struct question question = {"Choose a number, or q to quit", "1", complaint};
    char answer[ANSWER_SIZE];

    printf("Gomoku: five in a row\n\n");
    for (const char *const *rule = welcome_rules; *rule; rule++)
        printf("%s\n", *rule);
    printf("To place a stone, type a point such as h8 and Enter. ? lists the commands.\n\n");
    for (int i = 0; welcome_menu[i].word; i++)
        printf("  %d  %s\n", i + 1, welcome_menu[i].text);

    while (ask(&question, answer) == REPLY_GIVEN) {
        const char *typed = text_trim(answer);
        int entry = *typed ? welcome_find_entry(typed) : 0;
        if (entry >= 0 || text_keyword(typed, quit_words) >= 0)
            return entry;
        question.complaint = "that is not on the menu";
    }
    return -1;
}

const struct asker plain_asker = {choose, ask};
