#include <stdio.h>
#include <stdlib.h>

/* start again when the run goes negative */
static int
best_run(const int *p, const int *end)
{
	int cur_val, max_val;

	cur_val = max_val = 0;
	while (p < end) {
		cur_val += *p;
		if (cur_val < 0)
			cur_val = 0;
		if (cur_val > max_val)
			max_val = cur_val;
		p++;
	}
	return max_val;
}

int
main(void)
{
	int *buf, *p, len, sum_val;

	if (scanf("%d", &len) != 1)
		return 1;
	buf = malloc(len * sizeof(*buf));
	sum_val = 0;
	p = buf;
	while (p < buf + len) {
		scanf("%d", p);
		sum_val += *p;
		p++;
	}
	printf("%d %d\n", best_run(buf, buf + len), sum_val);
	free(buf);
	return 0;
}
