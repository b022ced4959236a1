/* Sets the clock about a day on for each draw, so that srand(time(0)) gives another hole at once. */
#ifdef __linux__
#include <stdlib.h>
#include <sys/time.h>

#ifdef __cplusplus
extern "C"
#endif
/* Weak, since a program may have a variable of this name. */
__attribute__((weak)) time_t time(time_t *result) {
    const char *draw = getenv("TROMINO_DRAW");
    struct timeval now;
    gettimeofday(&now, NULL);
    now.tv_sec += draw ? 86413 * atol(draw) : 0;
    if (result) *result = now.tv_sec;
    return now.tv_sec;
}
#endif
