import "../notebook/jupyter_test.ts";
import "../notebook/pictures_test.ts";
import "../notebook/plot_test.ts";
import "../notebook/show_test.ts";
import "../notebook/tables_test.ts";
import "../notebook/tensors_notebook_test.ts";
