import java.io.*;
import java.util.*;

public class Primes
{
	static boolean is_ok(int _x)
	{
		int _k = 2;
		while(_k*_k <= _x && _x%_k != 0) ++_k;
		return _x > 1 && _k*_k > _x;
	}
	public static void main(String args[]) throws IOException
	{
		StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
		st.nextToken();
		int arr_len = (int)st.nval, out_cnt = 0, out_max = 0, _i = 0;
		while(_i < arr_len)
		{
			st.nextToken();
			int _x = (int)st.nval;
			if(is_ok(_x)) ++out_cnt;
			if(is_ok(_x) && _x > out_max) out_max = _x;
			++_i;
		}
		System.out.printf(Locale.ROOT, "%d %d%n", out_cnt, out_max);
	}
}
