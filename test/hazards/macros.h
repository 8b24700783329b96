#define skip_if(c) if (c) continue
#define g_return_val_if_fail(c, v) if (!(c)) return v
#define g_return_if_fail(c) if (!(c)) return
#define swap(a, b) do { int t_ = a; a = b; b = t_; } while (0)
#define declare(t, n, v) t n = v
#define OR_CONTINUE(c) ({ if (!(c)) continue; c; })
#define let __auto_type
